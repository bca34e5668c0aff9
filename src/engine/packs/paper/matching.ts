// A matching exercise: numbered words beside lettered meanings. Each page is whole in itself.
import { sum } from '../../numbers';
import { Random } from '../../random';
import { Pair, meaningKey } from '../play/pairs';
import { mixed } from './mixing';
import { evenParts } from './pages';
import { heightOf, leastWidthOf } from './text-size';

export interface NumberedWord {
  readonly number: number;
  readonly word: string;
  /** Those of all its meanings on the page. */
  readonly letters: readonly string[];
}

export interface LetteredMeaning extends Omit<Pair, 'word'> {
  readonly letter: string;
}

export interface MatchingPage {
  readonly words: readonly NumberedWord[];
  readonly meanings: readonly LetteredMeaning[];
  /** Some letter is the answer to more than one word. */
  readonly reusesLetters: boolean;
  /** A page with room to spare has larger type and photos. */
  readonly scale: number;
}

/** Without I and O, which pass for numbers. Their count is the most pairs on a page. */
const LETTERS = 'ABCDEFGHJKLMNPQRSTUV';

/** In ems, as the sheet's styles lay a page of US Letter out. */
const PAGE = { height: 50, words: 16.5, meanings: 26.5 };
/** These grow with the type. */
const ROW = { box: 5, letter: 2.5, photoWidth: 7.6, photoHeight: 6.3, gap: 0.6 };
const LARGER_TYPE = [1.5, 1.35, 1.2, 1.1];

function roomFor({ word, meaning, photo }: Pair, scale = 1): number {
  const height = Math.max(
    heightOf(word, wordsWidth(scale)),
    heightOf(meaning, PAGE.meanings / scale - ROW.letter - (photo ? ROW.photoWidth : 0)),
    photo ? ROW.photoHeight : 0,
  );
  return scale * Math.max(height + ROW.gap, PAGE.height / LETTERS.length);
}

function wordsWidth(scale: number): number {
  return PAGE.words / scale - ROW.box;
}

function scaleFor(pairs: readonly Pair[]): number {
  const fits = (scale: number): boolean =>
    sum(pairs.map((pair) => roomFor(pair, scale))) <= PAGE.height &&
    pairs.every(({ word }) => leastWidthOf(word) <= wordsWidth(scale));
  return LARGER_TYPE.find(fits) ?? 1;
}

/** A word with two meanings is listed once, and so is a meaning that two words share. */
export function matchingPages(pairs: readonly Pair[], random: Random): MatchingPage[] {
  const meaningsOf = new Map<string, Set<string>>();
  for (const pair of pairs) {
    meaningsOf.set(
      pair.word,
      (meaningsOf.get(pair.word) ?? new Set<string>()).add(meaningKey(pair)),
    );
  }
  const means = (word: string, meaning: Omit<Pair, 'word'>): boolean =>
    !!meaningsOf.get(word)?.has(meaningKey(meaning));
  let number = 0;
  return evenParts(pairs, PAGE.height, (pair) => roomFor(pair)).map((part) => {
    const listed = [...new Set(part.map(({ word }) => word))];
    const different = [...new Map(part.map((pair) => [meaningKey(pair), pair])).values()];
    const meanings = mixed(different, (one, place) => means(listed[place], one), random).map(
      ({ meaning, photo }, place) => ({ letter: LETTERS[place], meaning, photo }),
    );
    const words = listed.map((word) => ({
      number: ++number,
      word,
      letters: meanings.filter((one) => means(word, one)).map(({ letter }) => letter),
    }));
    const reusesLetters = words.flatMap(({ letters }) => letters).length > meanings.length;
    return { words, meanings, reusesLetters, scale: scaleFor(part) };
  });
}
