import { FoldedCrowd, packOf } from '../../../../tools/rooms/folded-crowd';
import { squareCount } from '../../rebus/art/grid';

const [ANN, BOB, CY] = [1, 2, 3];

function race(answering: 'typing' | 'choosing' = 'typing', pack = packOf(8)) {
  return new FoldedCrowd().start({ pack, answering, minutes: null }).until('play', 'race');
}

const call = (crowd: FoldedCrowd, seat: number, square: number) =>
  crowd.move(seat, { type: 'call', square });
const behind = (crowd: FoldedCrowd, seat: number) =>
  crowd.show.round!.state.attempts[seat]!.wall!.pairs;
const nextRace = (crowd: FoldedCrowd) => crowd.until('standings').until('play', 'race');

describe('a Race', () => {
  it('has 12 trilons the first time, and 20 after that', () => {
    const crowd = race();
    expect(squareCount(crowd.view.shape)).toBe(12);
    expect(squareCount(nextRace(crowd).view.shape)).toBe(20);
  });

  it('keeps to 12 where players choose', () => {
    expect(squareCount(nextRace(race('choosing')).view.shape)).toBe(12);
  });

  it('shuffles a wall for each person', () => {
    const crowd = race().match(ANN, 1).match(BOB, 1);
    expect(behind(crowd, ANN)).not.toEqual(behind(crowd, BOB));
  });

  it('opens a pair for its finder alone, and gives 50', () => {
    const crowd = race().match(ANN, 2);
    expect(crowd.own(ANN).wall!.open).toHaveSize(4);
    expect(crowd.own(ANN).points).toBe(100);
    expect(crowd.own(BOB).wall).toBeNull();
    expect(crowd.view.open).toEqual([]);
  });

  it('shows a miss until the next call', () => {
    const crowd = race();
    call(crowd, ANN, 1);
    const other = behind(crowd, ANN).findIndex((pair, _, [first]) => pair !== first) + 1;
    const up = () => crowd.own(ANN).wall!.up.map(({ square }) => square);
    call(crowd, ANN, other);
    expect(up()).toEqual([1, other]);
    call(crowd, ANN, 12);
    expect(up()).toEqual([12]);
    expect(crowd.own(ANN).points).toBe(0);
  });

  it('takes no call of a square that is up, open or off the wall', () => {
    const crowd = race().match(ANN, 1);
    call(crowd, BOB, 5);
    expect(call(crowd, BOB, 5)).toBe('stale');
    for (const square of [1, 0, 13]) expect(call(crowd, ANN, square)).toBe('stale');
  });

  it('takes 300 calls from one person, and then only answers', () => {
    const crowd = race();
    call(crowd, ANN, 1);
    const other = behind(crowd, ANN).findIndex((pair, _, [first]) => pair !== first) + 1;
    for (let made = 1; made < 300; made++) call(crowd, ANN, made % 2 ? other : 1);
    expect(call(crowd, ANN, 1)).toBe('many-calls');
    expect(crowd.solve(ANN).own(ANN).points).toBe(1000);
  });

  it('has no two pairs of one name, though a pack repeats its prizes', () => {
    const prizes = ['Cake', 'Cake', 'cake'].map((name) => ({ name, cents: 100 }));
    const { deal } = race('typing', { ...packOf(8), prizes }).show.round!.state;
    expect(new Set(deal.prizes.map(({ name }) => name.toLowerCase())).size).toBe(6);
  });

  for (const [seconds, points] of [
    [0, 1000],
    [45, 750],
    [89, 506],
  ]) {
    it(`gives ${points} for an answer after ${seconds} seconds`, () => {
      expect(race().tick(seconds).solve(ANN).own(ANN).points).toBe(points);
    });
  }

  it('lets whoever has solved it go on matching', () => {
    expect(race().solve(ANN).match(ANN, 6).own(ANN).points).toBe(1300);
  });

  it('sits a wrong guess out for five seconds, in which pairs can still be matched', () => {
    const crowd = race();
    crowd.guess(ANN, 'Nothing like it');
    expect(crowd.match(ANN, 1).own(ANN).points).toBe(50);
    expect(crowd.tick(4).guess(ANN, crowd.puzzle.answer)).toBe('stale');
    expect(crowd.tick().guess(ANN, crowd.puzzle.answer)).toBeNull();
  });

  it('lasts 90 seconds', () => {
    const crowd = race().tick(89);
    expect(crowd.view.secondsLeft).toBe(1);
    expect(crowd.tick().view.phase).toBe('finale');
  });

  it('leaves ten seconds for pairs once everyone has solved it', () => {
    const crowd = race().solve(ANN, BOB, CY).tick(9).match(ANN, 2);
    expect(crowd.own(ANN).gained).toBe(1100);
    expect(crowd.view.secondsLeft).toBe(1);
    expect(crowd.tick().view.phase).toBe('finale');
  });

  it('ends at once if their walls are cleared too', () => {
    const crowd = race().match(ANN, 6).match(BOB, 6).solve(ANN, BOB, CY);
    expect(crowd.match(CY, 6).view.phase).toBe('finale');
  });

  it('shows the choices to whoever has opened half of their wall', () => {
    const crowd = race('choosing').match(ANN, 3).match(BOB, 2);
    expect(crowd.own(ANN).choices).toHaveSize(4);
    expect(crowd.own(BOB).choices).toBeNull();
    expect(crowd.view.choices).toBeNull();
    expect(crowd.move(BOB, { type: 'choose', choice: 0 })).toBe('stale');
  });

  it('opens the whole rebus for the last 20 seconds, to someone who matched nothing', () => {
    const crowd = race().tick(69);
    expect(crowd.view.open).toEqual([]);
    expect(crowd.tick().view.open).toHaveSize(12);
    expect(crowd.solve(ANN).own(ANN).gained).toBe(611);
    expect(crowd.show.round!.state.attempts[ANN]!.solved!.open).toBe(12);
  });

  it('shows the choices to everyone for the last 20 seconds', () => {
    const crowd = race('choosing').tick(69);
    expect(crowd.view.choices).toBeNull();
    expect(crowd.tick().view.choices).toHaveSize(4);
  });
});

describe('an encore', () => {
  const reveal = () => new FoldedCrowd().start({ pack: packOf(8) }).until('play');

  it('is only for someone who has finished', () => {
    const crowd = reveal().solve(ANN);
    expect(call(crowd, BOB, 1)).toBe('stale');
    expect(call(crowd, ANN, 1)).toBeNull();
  });

  it('gives 10 a pair, on one small wall after another', () => {
    const crowd = reveal().solve(ANN).match(ANN, 8);
    expect(crowd.own(ANN).points).toBe(1080);
    expect(crowd.own(ANN).encore!.open).toHaveSize(4);
  });

  it('follows a Race once its wall is cleared too', () => {
    const crowd = race().solve(ANN).match(ANN, 5);
    expect(crowd.own(ANN).encore).toBeNull();
    expect(crowd.match(ANN, 1).match(ANN, 1).own(ANN).points).toBe(1310);
  });

  it('follows no Final and no tie-break', () => {
    const crowd = new FoldedCrowd().start({ pack: packOf(1) }).until('play');
    for (const seat of [ANN, BOB, CY]) crowd.move(seat, { type: 'stake', points: 100 });
    expect(call(crowd.solve(ANN, BOB), ANN, 1)).toBe('stale');
    expect(call(crowd.until('play', 'tie-break').solve(ANN), ANN, 1)).toBe('stale');
  });
});
