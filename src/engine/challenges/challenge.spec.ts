import { PUZZLE, dealOf } from '../../testing/deals';
import { ChallengeScore, betterOf, sameWall } from './challenge';

const solved = (turns: number, hints = 0): ChallengeScore => ({ solved: true, turns, hints });
const unsolved = (turns: number): ChallengeScore => ({ solved: false, turns, hints: 0 });

describe('a challenge', () => {
  const cases: [string, ChallengeScore | null, ChallengeScore | null, string | undefined][] = [
    ['fewer turns win', solved(3), solved(4), 'Ann'],
    ['turns count before hints', solved(3, 2), solved(4), 'Ann'],
    ['fewer hints break a tie', solved(3, 1), solved(3), 'Bob'],
    ['equal scores tie', solved(3, 1), solved(3, 1), undefined],
    ['a slow solve beats giving up at once', unsolved(0), solved(40, 2), 'Bob'],
    ['nobody wins by giving up sooner', unsolved(0), unsolved(9), undefined],
    ['nobody beats a sender who set no score', null, solved(0), undefined],
  ];
  for (const [rule, ours, theirs, winner] of cases) {
    it(`rules that ${rule}, whoever sent it`, () => {
      const ann = { name: 'Ann', score: ours };
      const bob = { name: 'Bob', score: theirs };
      expect([betterOf(ann, bob)?.name, betterOf(bob, ann)?.name]).toEqual([winner, winner]);
    });
  }

  it('tells walls apart by their squares and their puzzle', () => {
    const wall = { deal: dealOf('AABB', 1), puzzle: PUZZLE };
    expect(sameWall(wall, structuredClone(wall))).toBeTrue();
    expect(sameWall(wall, { ...wall, deal: dealOf('ABAB', 1) })).toBeFalse();
    expect(sameWall(wall, { ...wall, puzzle: { ...PUZZLE, answer: 'Other' } })).toBeFalse();
  });
});
