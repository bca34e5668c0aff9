import { missed, reportOf, solved } from '../../../testing/reports';
import { findingsOf, otherWording } from './findings';
import { ShowReport } from './report';

describe('a report’s findings', () => {
  const [yes, no] = [solved(), missed()];

  describe('on a puzzle', () => {
    const [puzzle] = findingsOf(
      reportOf({
        Ann: [solved(4, 2)],
        Bob: [solved(10, 6)],
        Cy: [solved(60, 30)],
        Di: [missed('owl', 'owl', 'OWL', 'Sea horse')],
        Ed: [missed('seahorse!', 'cat', 'dog')],
        Late: [null],
      }),
    ).puzzles;

    it('count only those who played it', () => {
      expect([puzzle.solved, puzzle.played]).toEqual([3, 5]);
    });

    it('take the middle solve as typical', () => {
      expect(puzzle.typical).toEqual({ seconds: 10, open: 6 });
    });

    it('count the three commonest wrong guesses by people, however they were spelt', () => {
      expect(puzzle.wrongGuesses).toEqual([
        { text: 'Sea horse', people: 2 },
        { text: 'owl', people: 1 },
        { text: 'cat', people: 1 },
      ]);
    });
  });

  describe('on the hardest puzzles', () => {
    const hardest = (report: ShowReport) => findingsOf(report).hardest.map(({ number }) => number);

    it('put the least solved first, and then the latest solved', () => {
      const Ann = [yes, solved(50, 28), yes, yes, yes, yes];
      expect(hardest(reportOf({ Ann, Bob: [yes, yes, yes, no, yes, yes] }))).toEqual([4, 2]);
    });

    it('leave out one that was cut short, a tie-break and one that nobody played', () => {
      const report = reportOf(
        { Ann: [no, no, null, yes, solved(50, 28)] },
        { 0: { cutShort: true }, 1: { round: 'tie-break' } },
      );
      expect(hardest(report)).toEqual([5]);
    });

    it('name none in a show of one', () => {
      expect(hardest(reportOf({ Ann: [no] }))).toEqual([]);
    });
  });

  describe('on who needs help', () => {
    const Ann = [yes, yes, yes, yes];
    const named = (report: ShowReport) => findingsOf(report).needHelp?.map(({ name }) => name);

    it('name those who solved fewer than half, the fewest first', () => {
      const others = { Half: [yes, yes, no, no], One: [yes, no, no, no], None: [no, no, no, no] };
      expect(named(reportOf({ Ann, ...others }))).toEqual(['None', 'One']);
    });

    it('name nobody when all did well, though someone came last', () => {
      expect(named(reportOf({ Ann, Bob: [yes, yes, yes, no] }))).toEqual([]);
    });

    it('do not blame a latecomer for what came before', () => {
      expect(named(reportOf({ Ann, Late: [null, yes, yes, no] }))).toEqual([]);
    });

    it('name first a latecomer who solved nothing', () => {
      const report = reportOf({ Ann, One: [yes, no, no, no], Late: [null, null, no, no] });
      expect(named(report)).toEqual(['Late', 'One']);
    });

    it('do not name someone who played nothing that counts', () => {
      const report = reportOf(
        { Ann: [...Ann, yes, yes], Late: [null, null, null, null, no, no] },
        { 4: { cutShort: true }, 5: { round: 'tie-break' } },
      );
      expect(named(report)).toEqual([]);
    });

    it('do not count a miss at a puzzle that was cut short', () => {
      const report = reportOf(
        { Ann: [...Ann, yes], Bob: [yes, yes, no, no, no] },
        { 4: { cutShort: true } },
      );
      expect(named(report)).toEqual([]);
    });

    it('do not count a puzzle that nobody solved', () => {
      expect(named(reportOf({ Ann: [...Ann, no], Bob: [yes, yes, no, no, no] }))).toEqual([]);
    });

    it('name nobody for missing one puzzle', () => {
      expect(findingsOf(reportOf({ Ann: [yes], Bob: [no] })).needHelp).toBeNull();
    });

    it('cannot clear everyone by a show of two puzzles', () => {
      expect(findingsOf(reportOf({ Ann: [yes, yes], Bob: [yes, no] })).needHelp).toBeNull();
    });
  });

  describe('on a puzzle that was cut short', () => {
    const found = findingsOf(
      reportOf({ Ann: [yes, yes], Bob: [no, no] }, { 1: { cutShort: true } }),
    );

    it('count neither its solves nor its misses for the class', () => {
      expect([found.solved, found.played]).toEqual([1, 2]);
    });

    it('count it for no person', () => {
      expect(found.people.map(({ played }) => played)).toEqual([1, 1]);
    });
  });

  it('rank the teams that have members, with what those solved', () => {
    const report = reportOf({ Ann: [yes, yes], Bob: [yes, no], Cy: [null, no] });
    const { teams } = findingsOf({
      ...report,
      people: report.people.map((person, index) => ({ ...person, team: index ? 0 : 2 })),
      teams: [
        { name: 'Reds', points: 400, place: 2 },
        { name: 'Empty', points: 0, place: 3 },
        { name: 'Blues', points: 1600, place: 1 },
      ],
    });
    expect(teams).toEqual([
      { team: 2, name: 'Blues', points: 1600, place: 1, members: 1, solved: 2, played: 2 },
      { team: 0, name: 'Reds', points: 400, place: 2, members: 2, solved: 1, played: 3 },
    ]);
  });

  it('have no typical solve when there was none', () => {
    expect(findingsOf(reportOf({ Ann: [no] })).typicalSeconds).toBeNull();
  });

  it('give the words of a solve only if they differ from the answer', () => {
    const report = reportOf({ Ann: [solved(5, 3, 'answer 1!'), solved(5, 3, 'anser 2')] });
    expect(findingsOf(report).people[0].tries.map(otherWording)).toEqual([null, 'anser 2']);
  });
});
