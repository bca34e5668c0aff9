import { isRightAnswer } from '../../../src/engine/rebus/judge/judge';
import { findNearWords } from '../../../src/engine/rebus/judge/near-words';
import { loadLexicon } from '../../library/words';
import { loadPuzzles } from '../../library/puzzles';
import { Verb } from '../verb';

export const judge: Verb = {
  takes: 'ANSWER GUESS',
  does: 'Exits 0 for a right guess, 1 for a wrong one.',
  count: [2, 2],
  run([answer, guess]) {
    const accepted = loadPuzzles().find((puzzle) => puzzle.answer === answer)?.accepted ?? [];
    const nearWords = findNearWords([answer, ...accepted], loadLexicon());
    const right = isRightAnswer({ answer, accepted, nearWords }, guess);
    return { data: { right }, lines: [right ? 'Right.' : 'Wrong.'], failed: !right };
  },
};
