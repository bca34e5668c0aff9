import { FoldedCrowd, packOf } from '../../../../tools/rooms/folded-crowd';
import { reportFor } from '../../room/requests';

const [ANN, BOB, CY] = [1, 2, 3];
const PACK = packOf(3);

/** Cy is away for the Reveal, and Di joins during it. */
function played(prepare: (crowd: FoldedCrowd) => unknown = () => undefined) {
  const crowd = new FoldedCrowd();
  prepare(crowd);
  crowd.away.add(CY);
  crowd.start({ pack: PACK, title: 'Class 4' }).until('play');
  crowd.guess(ANN, '=1+1');
  crowd.guess(BOB, 'No idea');
  crowd.tick(3).guess(ANN, 'quilted zepelin');
  crowd.join('Di');
  crowd.away.clear();
  crowd.until('play', 'race').match(BOB, 2).tick(45).solve(BOB).until('play', 'final');
  crowd.move(ANN, { type: 'stake', points: 20 });
  return crowd.until('podium');
}

const resultsOf = (name: string) =>
  played().report.people.find((one) => one.name === name)!.results;

describe('a crowd’s report', () => {
  it('lists the puzzles in the order of play', () => {
    expect(
      played().report.puzzles.map(({ round, answer, squares }) => [round, answer, squares]),
    ).toEqual([
      ['reveal', PACK.puzzles[0].answer, 30],
      ['race', PACK.puzzles[1].answer, 12],
      ['final', PACK.puzzles[2].answer, 30],
    ]);
  });

  it('lists everyone, the best first', () => {
    const lines = played().report.people.map(
      ({ place, name, points }) => `${place} ${name} ${points}`,
    );
    expect(lines).toEqual(['1 Ann 900', '2 Bob 850', '3 Cy 0', '3 Di 0']);
  });

  it('says when and in which words a puzzle was solved, and what else was typed', () => {
    expect(resultsOf('Ann')[0]).toEqual({
      points: 920,
      solved: { seconds: jasmine.any(Number), open: 3, text: 'quilted zepelin' },
      guesses: ['=1+1'],
    });
    expect(resultsOf('Bob')[0]).toEqual({ points: 0, solved: null, guesses: ['No idea'] });
  });

  it('counts the squares of a Race on the person’s own wall', () => {
    expect(resultsOf('Bob')[1]!.solved).toEqual(jasmine.objectContaining({ seconds: 45, open: 4 }));
  });

  it('has the stake, and what it lost', () => {
    expect(resultsOf('Ann')[2]).toEqual(jasmine.objectContaining({ stake: 20, points: -20 }));
  });

  it('tells someone who was not there from someone who did not solve it', () => {
    for (const name of ['Cy', 'Di']) {
      expect(resultsOf(name).slice(0, 2)).toEqual([null, { points: 0, solved: null, guesses: [] }]);
    }
  });

  it('withholds the answer of a puzzle that was skipped before anyone had it', () => {
    const crowd = new FoldedCrowd().start({ pack: PACK }).until('play');
    crowd.guess(ANN, 'No idea');
    crowd.command('skip');
    expect(crowd.until('podium').report.puzzles[0].answer).toBe('?');
  });

  it('leaves out a puzzle that was skipped before anyone moved, and marks one that was cut short', () => {
    const crowd = new FoldedCrowd().start({ pack: PACK }).until('card');
    crowd.command('skip');
    crowd.until('play').solve(ANN).command('finish');
    expect(crowd.tick().report.puzzles.map(({ answer, cutShort }) => [answer, cutShort])).toEqual([
      [PACK.puzzles[1].answer, true],
    ]);
  });

  it('has people’s own names beside their made-up ones', () => {
    const crowd = played((one) => one.ask({ type: 'made-up-names', on: true }));
    expect(crowd.report.people[0]).toEqual(
      jasmine.objectContaining({ name: 'Ann', madeUpName: crowd.view.standings!.top[0].name }),
    );
  });

  it('is for the staff alone', () => {
    const crowd = played();
    expect(reportFor(crowd.room, crowd.asking(ANN))).toEqual({ refused: 'staff-only' });
  });

  it('is not given while a show is being played', () => {
    const crowd = played();
    crowd.ask({ type: 'lobby' });
    expect(() => crowd.start().until('play').report).toThrowError(/stale/);
  });

  it('stays as it was once the lobby has dealt other teams, or someone only watches', () => {
    const crowd = played((one) => one.ask({ type: 'teams', names: ['Red', 'Blue'] }));
    const { report } = crowd;
    crowd.ask({ type: 'lobby' });
    crowd.ask({ type: 'teams', names: ['Red', 'Blue', 'Green'] });
    crowd.ask({ type: 'watch', member: ANN, watches: true });
    expect(crowd.report).toEqual(report);
  });

  it('outlasts a show that was begun and left unplayed', () => {
    const crowd = played();
    crowd.ask({ type: 'lobby' });
    crowd.start({ title: 'By mistake' }).until('card').ask({ type: 'lobby' });
    expect(crowd.report.title).toBe('Class 4');
  });

  it('outlasts a show in which an idle phone only made its free stake', () => {
    const crowd = played();
    crowd.ask({ type: 'lobby' });
    crowd.start({ title: 'By mistake' }).until('play', 'final');
    expect(crowd.move(ANN, { type: 'stake', points: 500 })).toBeFalsy();
    crowd.until('podium').ask({ type: 'lobby' });
    expect(crowd.report.title).toBe('Class 4');
  });
});
