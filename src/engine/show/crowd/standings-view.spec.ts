import { FoldedCrowd, packOf } from '../../../../tools/rooms/folded-crowd';
import { range } from '../../numbers';

/** They solve in this order, a square or a second apart. */
function round(crowd: FoldedCrowd, order: readonly number[]) {
  crowd.until('play');
  for (const seat of order) crowd.tick().solve(seat);
  return crowd.until('standings').view.standings!;
}

const started = (people: number) => new FoldedCrowd(people).start({ pack: packOf(6) });
const inOrder = (people: number) => range(people).map((at) => at + 1);
const idsIn = (ranks: readonly { id: number }[]) => ranks.map(({ id }) => id);

describe('a crowd’s standings', () => {
  it('list the top five', () => {
    expect(idsIn(round(started(8), [8, 7, 6, 5, 4, 3, 2, 1]).top)).toEqual([8, 7, 6, 5, 4]);
  });

  for (const people of [2, 3, 4, 5]) {
    it(`never name the last of ${people}`, () => {
      expect(idsIn(round(started(people), inOrder(people)).top)).toEqual(inOrder(people - 1));
    });
  }

  it('name nobody who has no points', () => {
    expect(round(started(3), []).top).toEqual([]);
  });

  it('give equal scores one place, and count those for whom there is no room', () => {
    const crowd = started(8).until('play').solve(1, 2, 3, 4, 5, 6, 7);
    const { top, unlisted } = crowd.until('standings').view.standings!;
    expect(top.map(({ place }) => place)).toEqual([1, 1, 1, 1, 1]);
    expect(unlisted).toEqual([2]);
  });

  it('show the biggest climb, of which the first round has none', () => {
    const crowd = started(8);
    expect(round(crowd, inOrder(8)).climb).toBeNull();
    expect(round(crowd, [3, 7]).climb).toEqual(
      jasmine.objectContaining({ name: 'Pupil 7', placeBefore: 7, place: 2 }),
    );
  });

  it('name on the podium whoever climbed most in the last round', () => {
    const crowd = started(8);
    round(crowd, inOrder(8));
    crowd.until('play').solve(7).command('finish');
    expect(crowd.until('podium').view.standings!.climb?.name).toBe('Pupil 7');
  });

  it('name no climb on the podium that ends in last place', () => {
    const crowd = started(5)
      .until('play')
      .solve(1)
      .tick(3)
      .solve(2)
      .tick(3)
      .solve(3)
      .tick(3)
      .solve(4);
    crowd.until('standings').until('play').until('standings').until('play');
    crowd.tick(9).solve(5).command('finish');
    const { climb } = crowd.until('podium').view.standings!;
    expect([crowd.own(4).place, crowd.own(5).place, climb]).toEqual([4, 4, null]);
  });

  it('tell each person their own place, the last included', () => {
    const crowd = started(8);
    round(crowd, inOrder(8));
    expect([crowd.own(8).place, crowd.own(8).among]).toEqual([8, 8]);
  });

  it('put three places on the podium, and nobody who has no points', () => {
    const [many, few] = [started(8), started(8)];
    round(many, inOrder(8));
    round(few, [4]);
    expect(idsIn(many.until('podium').view.standings!.top)).toEqual([1, 2, 3]);
    expect(idsIn(few.until('podium').view.standings!.top)).toEqual([4]);
  });

  describe('of teams', () => {
    /** Red has members 1, 2 and 3, and Blue has 4 and 5. */
    function teamed() {
      const crowd = new FoldedCrowd(5);
      crowd.ask({ type: 'teams', names: ['Red', 'Blue'] });
      for (const member of inOrder(5))
        crowd.ask({ type: 'team', member, team: member > 3 ? 1 : 0 });
      return crowd.start({ pack: packOf(6) });
    }
    const scoresIn = (crowd: FoldedCrowd) =>
      crowd.until('standings').view.standings!.top.map(({ name, points }) => `${name} ${points}`);

    it('go by the mean, so that a larger team has no edge', () => {
      expect(scoresIn(teamed().until('play').solve(1, 2, 4, 5))).toEqual(['Blue 1000', 'Red 667']);
    });

    it('leave out of a round’s mean whoever was away for it', () => {
      const crowd = teamed();
      crowd.away.add(3);
      expect(scoresIn(crowd.until('play').solve(1, 2, 4))).toEqual(['Red 1000', 'Blue 500']);
    });

    it('do not hold against a team the rounds that its latecomer missed', () => {
      const crowd = teamed().until('play').solve(4, 5);
      crowd.join('Late');
      crowd.until('standings').until('play').solve(4, 5, 6);
      expect(scoresIn(crowd)[0]).toBe('Blue 2000');
    });

    it('name the best person, and tell each how their team stands', () => {
      const crowd = teamed().until('play').solve(1).tick(15).solve(4, 5).until('standings');
      expect(crowd.view.standings!.star?.name).toBe('Pupil 1');
      expect(crowd.own(1).team).toEqual({ place: 2, points: 333, gained: 333, among: 2 });
    });
  });
});
