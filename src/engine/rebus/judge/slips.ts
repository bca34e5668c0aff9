import { spokenWords, withoutApostrophes } from '../words';
import { plurals } from './equivalents';
import { couldSoundLike } from './reading-aloud';
import { WordList, bareWordList } from './word-list';

const KEYBOARD = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const VOWELS = 'aeiouy';
const SPELLING_MIX_UPS = [VOWELS, 'csz', 'ckq', 'gj', 'dt', 'mn', 'bp', 'fv'];

/** How unlikely each mistake is. */
const COST = { doubling: 3, vowel: 6, mixUp: 6, order: 6, nextKey: 8, letter: 9, otherKey: 12 };
/** A first letter more or less nearly always makes another word. */
const FIRST_LETTER = 5;
/** The most that a word may cost, by its length. */
const ALLOWED = [0, 0, 8, 9, 9, 12, 15, 17, 19, 22, 25];
/** Another word must fit better by more than this to be the one that was meant. */
const BENEFIT_OF_THE_DOUBT = 6;
/** The most that a spelling costs if it can be said as the word is. */
const SAID_ALIKE = 10;
const SHORTEST_SAFE = 5;

/** Whether `typed` is `word` with one easy mistake: a letter dropped, added, mistyped or out of order. */
export function isSlip(typed: string, word: string): boolean {
  return typed !== word && distance(typed, word) <= Math.min(COST.letter, allowedFor(word));
}

/** A slip in a word so long that it seldom makes another. */
export function isSafeSlip(typed: string, word: string): boolean {
  return word.length >= SHORTEST_SAFE && isSlip(typed, word);
}

/** Whether `typed` is no everyday word, and is best explained as an attempt at `word`. */
export function isMisspelling(typed: string, word: string, list: WordList): boolean {
  if (list.everyday.has(typed)) return false;
  if (!list.isComplete) return isJumble(typed, word) || isSafeSlip(typed, word);
  const byEye = Math.min(distance(typed, word), isJumble(typed, word) ? COST.letter : Infinity);
  const byEar = couldSoundLike(typed, word, list);
  // With another initial too, it is likelier another name: "Houston" for "Boston".
  const startsAlike = keyCost(typed[0], word[0]) <= COST.mixUp;
  const isNear = startsAlike ? byEye <= allowedFor(word) : isSlip(typed, word);
  if (!byEar && !isNear) return false;
  const cost = byEar ? Math.min(byEye, SAID_ALIKE) : byEye;
  return !hasBetterFit(typed, word, cost - BENEFIT_OF_THE_DOUBT, list);
}

/** The right letters, in the order of hurried fingers: "jstu" for "just". */
function isJumble(typed: string, word: string): boolean {
  const sorted = (spelling: string): string => [...spelling].sort().join('');
  return typed[0] === word[0] && sorted(typed) === sorted(word);
}

/** "Playng" is within reach of "praying", but it is "playing" that was meant. */
function hasBetterFit(typed: string, word: string, under: number, { everyday }: WordList): boolean {
  if (under <= COST.doubling) return false;
  const itself = plurals(word);
  return [...everyday].some(
    (other) =>
      other[0] === typed[0] &&
      Math.abs(other.length - typed.length) <= 2 &&
      distance(typed, other) < under &&
      !itself.includes(other),
  );
}

/** The real words that would pass for misspellings in these wordings, for a judge with no word list. */
export function findNearWords(wordings: readonly string[], lexicon: readonly string[]): string[] {
  const words = [...new Set(wordings.flatMap(spokenWords))].map(withoutApostrophes);
  const none = bareWordList([]);
  return lexicon.filter((other) =>
    words.some(
      (word) =>
        Math.abs(word.length - other.length) <= 1 &&
        isMisspelling(other, word, none) &&
        other !== word &&
        !plurals(word).includes(other),
    ),
  );
}

function allowedFor({ length }: string): number {
  return ALLOWED[Math.min(length, ALLOWED.length - 1)];
}

/** The cost of the cheapest mistakes that turn `word` into `typed`. */
function distance(typed: string, word: string): number {
  const costs: number[][] = [];
  for (let t = 0; t <= typed.length; t++) {
    costs.push([]);
    for (let w = 0; w <= word.length; w++) {
      const swapped =
        t > 1 && w > 1 && typed[t - 1] === word[w - 2] && typed[t - 2] === word[w - 1];
      costs[t][w] = Math.min(
        t || w ? Infinity : 0,
        t ? costs[t - 1][w] + gapCost(typed, t - 1) : Infinity,
        w ? costs[t][w - 1] + gapCost(word, w - 1) : Infinity,
        t && w ? costs[t - 1][w - 1] + keyCost(typed[t - 1], word[w - 1]) : Infinity,
        swapped ? costs[t - 2][w - 2] + COST.order : Infinity,
      );
    }
  }
  return costs[typed.length][word.length];
}

/** For a letter that only one of the two spellings has. */
function gapCost(spelling: string, at: number): number {
  if (spelling[at] === spelling[at - 1]) return COST.doubling;
  return (VOWELS.includes(spelling[at]) ? COST.vowel : COST.letter) + (at ? 0 : FIRST_LETTER);
}

const MIXED_UP = new Set(
  SPELLING_MIX_UPS.flatMap((group) =>
    [...group].flatMap((one) => [...group].map((other) => one + other)),
  ),
);
const KEY_PLACES = new Map(
  KEYBOARD.flatMap((keys, row) => [...keys].map((key, x) => [key, [row, x + row / 2]] as const)),
);

function keyCost(one: string, other: string): number {
  if (one === other) return 0;
  if (MIXED_UP.has(one + other)) return COST.mixUp;
  const [here, there] = [KEY_PLACES.get(one), KEY_PLACES.get(other)];
  const touch = here && there && here.every((place, axis) => Math.abs(place - there[axis]) <= 1);
  return touch ? COST.nextKey : COST.otherKey;
}
