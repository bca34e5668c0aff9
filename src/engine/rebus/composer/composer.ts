import { CheckerKit, checkPuzzle } from '../checker';
import { parseRebus } from '../notation';
import { Composition, compose } from './compose';
import { soundTree, tokensOf } from './inventory';
import { phraseFault } from './phrase';
import { Review, review } from './review';
import { search } from './search';
import { Swap, swaps } from './swaps';

/** All that needs the pronouncing dictionary. No method throws, whatever text it is given. */
export interface Composer {
  compose(phrase: string): Composition;
  /** What the checker would say. */
  advise(answer: string, rebus: string): string[];
  /** Which clues strain, and a fairer rebus if there is one. */
  review(answer: string, rebus: string): Review;
  /** Sound-alikes for the clue at `index`, the closest first. */
  swaps(answer: string, rebus: string, index: number): Swap[];
  /** Picture words that match by spelling or by sound, the closest first; all of them for ''. */
  search(query: string): string[];
}

/** Far more than the board holds; comparing sounds takes time by the square of the length. */
const MAX_REBUS_LENGTH = 600;

export function createComposer(kit: CheckerKit): Composer {
  const tokens = tokensOf(kit);
  const tree = soundTree(tokens.filter(({ text }) => !kit.unclear?.has(text)));
  return {
    compose: (phrase) => compose(phrase, tree, kit),
    advise(answer, rebus) {
      if (rebus.length > MAX_REBUS_LENGTH) return ['This rebus is too long for the board.'];
      const fault = phraseFault(answer);
      return fault ? [fault] : checkPuzzle(answer, rebus, kit);
    },
    review(answer, rebus) {
      const readable = rebus.length <= MAX_REBUS_LENGTH && !phraseFault(answer);
      const parsed = parseRebus(rebus);
      return readable && parsed.ok ? review(answer, parsed.rebus, tree, kit) : { marks: [] };
    },
    swaps(answer, rebus, index) {
      if (rebus.length > MAX_REBUS_LENGTH) return [];
      const parsed = parseRebus(rebus);
      if (!parsed.ok || !parsed.rebus[index]) return [];
      return swaps(answer, parsed.rebus, index, tree, kit.dictionary);
    },
    search: (query) => search(query, tokens, kit.dictionary),
  };
}
