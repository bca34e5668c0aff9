import { CheckerKit, checkPuzzle } from '../checker';
import { parseRebus } from '../notation';
import { compose } from './compose';
import { Composer } from './composer-api';
import { soundTree, tokensOf } from './inventory';
import { phraseFault } from './phrase';
import { search } from './search';
import { swaps } from './swaps';

/** Far more than the board holds; comparing sounds takes time by the square of the length. */
const MAX_REBUS_LENGTH = 600;

export function createComposer(kit: CheckerKit): Composer {
  const tokens = tokensOf(kit);
  const tree = soundTree(tokens);
  return {
    compose: (phrase) => compose(phrase, tree, kit),
    advise(answer, rebus) {
      if (rebus.length > MAX_REBUS_LENGTH) return ['This rebus is too long for the board.'];
      const fault = phraseFault(answer);
      return fault ? [fault] : checkPuzzle(answer, rebus, kit);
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
