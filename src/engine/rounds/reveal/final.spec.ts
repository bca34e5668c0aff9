import { FoldedCrowd, packOf } from '../../../../tools/rooms/folded-crowd';

const [ANN, BOB, CY] = [1, 2, 3];

/** Ann brings 1,000 points to it, Bob 200 and Cy none. */
function final(...away: number[]) {
  const crowd = new FoldedCrowd().start({ pack: packOf(2) }).until('play');
  crowd.solve(ANN).tick(30).solve(BOB).until('standings');
  for (const seat of away) crowd.away.add(seat);
  return crowd.until('play');
}

function staked(...stakes: number[]) {
  const crowd = final();
  stakes.forEach((points, index) => crowd.move(index + 1, { type: 'stake', points }));
  return crowd;
}

const pointsIn = (crowd: FoldedCrowd) => [ANN, BOB, CY].map((seat) => crowd.own(seat).points);

describe('the Final', () => {
  it('shows its category, and no square, while it takes stakes', () => {
    expect(final().tick(5).view).toEqual(
      jasmine.objectContaining({ category: 'Oddments', takesStakes: true, open: [] }),
    );
  });

  it('takes a stake of all one’s points, or of 500 from someone who has fewer', () => {
    const crowd = final();
    expect([ANN, BOB, CY].map((seat) => crowd.own(seat).mostStake)).toEqual([1000, 500, 500]);
    expect(crowd.move(ANN, { type: 'stake', points: 1001 })).toBe('stale');
    expect(crowd.move(BOB, { type: 'stake', points: 501 })).toBe('stale');
  });

  it('takes one stake from each', () => {
    expect(staked(10).move(ANN, { type: 'stake', points: 20 })).toBe('stale');
  });

  it('takes no answer until the stakes are in', () => {
    const crowd = staked(10);
    expect(crowd.guess(ANN, crowd.puzzle.answer)).toBe('stale');
  });

  it('begins its wall once everyone has staked', () => {
    expect(staked(1, 2).view.takesStakes).toBe(true);
    expect(staked(1, 2, 0).view.takesStakes).toBe(false);
  });

  it('takes stakes for 20 seconds, and none once a square could be seen', () => {
    const crowd = final().tick(19);
    expect(crowd.move(ANN, { type: 'stake', points: 1 })).toBeNull();
    expect(crowd.tick().move(BOB, { type: 'stake', points: 1 })).toBe('stale');
  });

  it('pays the stake, however late the answer', () => {
    const crowd = staked(700, 500, 500).solve(ANN).tick(30).solve(BOB, CY);
    expect(pointsIn(crowd)).toEqual([1700, 700, 500]);
  });

  it('takes the stake of whoever does not solve it, down to nothing', () => {
    expect(pointsIn(staked(700, 500, 500).until('finale'))).toEqual([300, 0, 0]);
  });

  it('neither pays nor charges someone who made no stake', () => {
    expect(pointsIn(final().tick(20).solve(BOB).until('finale'))).toEqual([1000, 200, 0]);
  });

  it('takes nobody’s stake if the staff cut it short', () => {
    const crowd = staked(700, 100, 500).solve(BOB);
    crowd.command('finish');
    expect(pointsIn(crowd.until('podium'))).toEqual([1000, 300, 0]);
  });

  it('waits for someone who was away at its deal, once they have staked', () => {
    const crowd = final(ANN);
    for (const seat of [ANN, BOB, CY]) crowd.move(seat, { type: 'stake', points: 500 });
    expect(crowd.solve(BOB, CY).view.phase).toBe('play');
    expect(crowd.solve(ANN).view.phase).toBe('finale');
  });

  it('leaves the podium to tell how it came out', () => {
    const crowd = staked(1000, 500, 0).solve(BOB).until('finale');
    expect(crowd.own(BOB).place).toBe(2);
    expect(crowd.tick().view.phase).toBe('podium');
    expect(crowd.own(BOB).place).toBe(1);
  });
});
