import { CheckerKit, Flaw, checkPuzzle } from '../checker';
import { DrawingFault } from '../drawing-fault';
import { parseRebus } from '../notation';
import { strainsOf } from '../phonetics/strains';
import { Composition, compose } from './compose';
import { soundTree, tokensOf } from './inventory';
import { PhraseFault, phraseFault } from './phrase';
import { Review, review } from './review';
import { search } from './search';
import { Swap, swaps } from './swaps';

export type Advice = Flaw | DrawingFault | PhraseFault | { readonly refused: 'too-much-notation' };

/** All that needs the pronouncing dictionary. No method throws, whatever text it is given. */
export interface Composer {
  compose(phrase: string): Composition;
  /** What the checker would say. */
  advise(answer: string, rebus: string): Advice[];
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
  /** Of "Hit the sack/hay", the wording that a rebus comes closest to. */
  const drawnIn = (rebus: string, answer: string): string => {
    const [phrases, parsed] = [phrasesToDraw(answer), parseRebus(rebus)];
    if (phrases.length === 1 || !parsed.ok || phraseFault(answer)) return phrases[0];
    const strains = phrases.map((phrase) => strainsOf(parsed.rebus, phrase, kit.dictionary).length);
    return phrases[strains.indexOf(Math.min(...strains))];
  };
  return {
    compose: (phrase) => compose(phrasesToDraw(phrase)[0], tree, kit),
    advise(answer, rebus) {
      if (rebus.length > MAX_REBUS_LENGTH) return [{ refused: 'too-much-notation' }];
      const fault = phraseFault(answer);
      return fault ? [fault] : checkPuzzle(drawnIn(rebus, answer), rebus, kit);
    },
    review(answer, rebus) {
      const readable = rebus.length <= MAX_REBUS_LENGTH && !phraseFault(answer);
      const parsed = parseRebus(rebus);
      return readable && parsed.ok
        ? review(drawnIn(rebus, answer), parsed.rebus, tree, kit)
        : { marks: [] };
    },
    swaps(answer, rebus, index) {
      if (rebus.length > MAX_REBUS_LENGTH) return [];
      const parsed = parseRebus(rebus);
      if (!parsed.ok || !parsed.rebus[index]) return [];
      return swaps(drawnIn(rebus, answer), parsed.rebus, index, tree, kit.dictionary);
    },
    search: (query) => search(query, tokens, kit.dictionary),
  };
}

/** "sack/hay". Initials, as in "AC/DC", are all said. */
const EITHER = /(?<![\p{L}'’])(?!\p{Lu}+\/\p{Lu}+(?!\p{L}))[\p{L}'’]+(?:\s*\/\s*[\p{L}'’]+)+/gu;
const MOST_CHOICES = 3;

/** What a rebus of an answer may draw: the first of each "either/or", then the second, and so on. */
function phrasesToDraw(answer: string): string[] {
  const phrases = Array.from({ length: MOST_CHOICES }, (_, choice) =>
    answer.replace(EITHER, (words) => {
      const choices = words.split(/\s*\/\s*/);
      return choices[choice] ?? choices[0];
    }),
  );
  return [...new Set(phrases)];
}
