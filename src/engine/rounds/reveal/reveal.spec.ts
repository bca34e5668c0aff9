import { FoldedCrowd, packOf } from '../../../../tools/rooms/folded-crowd';
import { range } from '../../numbers';
import { waitIn } from '../../show/crowd/crowd-show';

const [ANN, BOB, CY, DI] = [1, 2, 3, 4];

const LONG = { ...packOf(1).puzzles[0], answer: 'A quilted zeppelin over the moon' };
const CLOSE = 'A quilted zeppelin over the barn';

function reveal(answering: 'typing' | 'choosing' = 'typing') {
  return new FoldedCrowd(['Ann', 'Bob', 'Cy', 'Di'])
    .start({ pack: { ...packOf(0), puzzles: [LONG, ...packOf(4).puzzles] }, answering })
    .until('play');
}

describe('a Reveal', () => {
  it('opens each of its 30 squares once, one at a time', () => {
    const crowd = reveal();
    expect(range(30).map(() => crowd.tick().view.open.length)).toEqual(range(30).map((n) => n + 1));
    expect(new Set(crowd.view.open).size).toBe(30);
  });

  for (const [open, points] of [
    [0, 1000],
    [3, 920],
    [15, 600],
    [30, 200],
  ]) {
    it(`gives ${points} for an answer with ${open} squares open, as it said that it would`, () => {
      const crowd = reveal().tick(open);
      expect(crowd.view.worth).toBe(points);
      expect(crowd.solve(ANN).own(ANN).points).toBe(points);
    });
  }

  it('does not count a square that opened while the answer was on its way', () => {
    const crowd = reveal().tick(4);
    crowd.guess(ANN, crowd.puzzle.answer, 3);
    expect(crowd.own(ANN).points).toBe(920);
  });

  it('allows for only one such square, whatever a device says', () => {
    const crowd = reveal().tick(16);
    crowd.guess(ANN, crowd.puzzle.answer, 0);
    expect(crowd.own(ANN).points).toBe(600);
  });

  it('sits a wrong guess out for three squares', () => {
    const crowd = reveal().tick(2);
    crowd.guess(ANN, 'Nothing like it');
    expect(crowd.own(ANN).sitsOut).toBe(3);
    expect(crowd.tick(2).guess(ANN, crowd.puzzle.answer)).toBe('stale');
    expect(crowd.tick().guess(ANN, crowd.puzzle.answer)).toBeNull();
  });

  it('lets a close guess be tried again at once, at no cost', () => {
    const crowd = reveal().tick(3);
    crowd.guess(ANN, CLOSE);
    expect(crowd.own(ANN).verdict).toBe('close');
    expect(crowd.solve(ANN).own(ANN).points).toBe(920);
  });

  it('takes no more than 20 guesses from one person', () => {
    const crowd = reveal();
    for (let count = 0; count < 20; count++) expect(crowd.guess(ANN, CLOSE)).toBeNull();
    expect(crowd.guess(ANN, crowd.puzzle.answer)).toBe('stale');
  });

  it('takes no second answer from someone who has solved it', () => {
    const crowd = reveal().solve(ANN);
    expect(crowd.guess(ANN, 'Something else')).toBe('stale');
  });

  it('takes no answer before its wall has begun', () => {
    const crowd = new FoldedCrowd().start().until('card');
    expect(crowd.guess(ANN, crowd.puzzle.answer)).toBe('stale');
  });

  it('goes twice as fast once half the room has it', () => {
    const crowd = reveal().tick();
    const usual = waitIn(crowd.show)!;
    expect(waitIn(crowd.solve(ANN).show)).toBe(usual);
    expect(waitIn(crowd.solve(BOB).show)).toBe(usual / 2);
  });

  it('counts down a last call on the open wall, and then ends', () => {
    const crowd = reveal().tick(29);
    expect(crowd.view.secondsLeft).toBeNull();
    expect(crowd.tick().view.secondsLeft).toBeGreaterThan(5);
    expect(crowd.tick(5).solve(ANN).own(ANN).points).toBe(200);
    expect(crowd.tick().view.phase).toBe('finale');
  });

  it('ends once everyone has finished', () => {
    const crowd = reveal().solve(ANN, BOB, CY);
    expect(crowd.view.phase).toBe('play');
    expect(crowd.solve(DI).view.phase).toBe('finale');
  });

  describe('where players choose', () => {
    const choose = (crowd: FoldedCrowd, seat: number, isRight: boolean) => {
      const choice = crowd.view.choices!.findIndex(
        (one) => (one === crowd.puzzle.answer) === isRight,
      );
      return crowd.move(seat, { type: 'choose', choice });
    };

    it('shows the four once half the wall is open', () => {
      const crowd = reveal('choosing').tick(14);
      expect(crowd.view.choices).toBeNull();
      expect(crowd.move(ANN, { type: 'choose', choice: 0 })).toBe('stale');
      expect(crowd.tick().view.choices).toHaveSize(4);
    });

    it('opens that half faster, since nobody can answer yet', () => {
      const crowd = reveal('choosing').tick(14);
      expect([waitIn(crowd.show), waitIn(crowd.tick().show)]).toEqual([1000, 1800]);
    });

    it('scores the right one as a typed answer', () => {
      const crowd = reveal('choosing').tick(15);
      choose(crowd, ANN, true);
      expect(crowd.own(ANN).points).toBe(600);
    });

    it('allows one try', () => {
      const crowd = reveal('choosing').tick(15);
      choose(crowd, ANN, false);
      expect(choose(crowd.tick(4), ANN, true)).toBe('stale');
    });

    it('takes no typed answer, and no fifth choice', () => {
      const crowd = reveal('choosing').tick(15);
      expect(crowd.guess(ANN, crowd.puzzle.answer)).toBe('stale');
      expect(crowd.move(ANN, { type: 'choose', choice: 4 })).toBe('stale');
    });
  });
});
