// Telling a slip of the fingers from another word, with no dictionary.
import { withoutAccents } from '../letters';

/** In a shorter word, another letter mostly makes another word: "gato" and "pato". */
const SHORTEST_WITH_SLIP = 5;
const SHORTEST_WITH_SWAP = 4;
/** Each of these characters is a syllable or a word, so it takes more of them. */
const SYLLABLES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}]/u;
const FEWEST_SYLLABLES = 7;
const NUMERAL = /[\p{N}〇零一二两兩三四五六七八九十百千万萬亿億]/u;

interface Difference {
  /** Where it starts, in characters. */
  readonly at: number;
  readonly wanted: readonly string[];
  readonly typed: readonly string[];
}

/** One character too many, too few or wrong, or two swapped, in a word long enough to bear it. */
export function isOneSlip(words: readonly string[], guess: string): boolean {
  const { at, wanted, typed } = differenceOf(words.join(''), guess);
  const isSwap = wanted.length === 2 && typed.join() === [wanted[1], wanted[0]].join();
  if (!isSwap && Math.max(wanted.length, typed.length) > 1) return false;
  if (NUMERAL.test([...wanted, ...typed].join(''))) return false;
  const word = wordAt(words, at);
  const shortest = isSwap ? SHORTEST_WITH_SWAP : SHORTEST_WITH_SLIP;
  const letters = withoutAccents(word).match(/\p{L}/gu)?.length ?? 0;
  return letters >= (SYLLABLES.test(word) ? FEWEST_SYLLABLES : shortest);
}

/** The two start and end alike, and differ in a third of the answer at most. */
export function isNearMiss(answer: string, guess: string): boolean {
  const { wanted, typed } = differenceOf(answer, guess);
  return 3 * Math.max(wanted.length, typed.length) <= [...answer].length;
}

/** What is left of each once the start and the end that they share are taken off. */
function differenceOf(answer: string, guess: string): Difference {
  const [wanted, typed] = [[...answer], [...guess]];
  const shorter = Math.min(wanted.length, typed.length);
  let [at, end] = [0, 0];
  while (at < shorter && wanted[at] === typed[at]) at++;
  while (at + end < shorter && wanted.at(-1 - end) === typed.at(-1 - end)) end++;
  return {
    at,
    wanted: wanted.slice(at, wanted.length - end),
    typed: typed.slice(at, typed.length - end),
  };
}

function wordAt(words: readonly string[], place: number): string {
  let end = 0;
  return words.find((word) => (end += [...word].length) > place) ?? words.at(-1) ?? '';
}
