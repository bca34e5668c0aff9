import { Language, isEnglish } from '../language';
import { Speech, speechOf } from '../phonetics/alignment';
import { Dictionary } from '../phonetics/dictionary';
import { Pronunciation } from '../phonetics/sounds';
import { sayName, sayWord } from '../phonetics/speaking';
import { withRomanNumeralsRead } from '../roman-numerals';
import { isSum } from '../sums';
import { plainWords, readings, spokenWords, withoutApostrophes } from '../words';

/** The sounds from `start` up to, but not including, `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Word extends Span {
  /** Only a–z, or only digits. */
  readonly text: string;
}

/** A phrase as one run of sounds. */
export interface Phrase {
  readonly sounds: Pronunciation;
  /** The word that each sound belongs to. */
  readonly wordAt: readonly Word[];
  readonly words: readonly Word[];
  /** Numbers that were typed in digits. */
  readonly numerals: readonly Word[];
}

export type PhraseFault =
  | { readonly refused: 'long-phrase' | 'empty-phrase' }
  | { readonly refused: 'foreign-word'; readonly word: string };

const MAX_PHRASE_LENGTH = 200;

/** Why a text cannot be sounded out, if it cannot. */
export function phraseFault(text: string): PhraseFault | null {
  if (text.trim().length > MAX_PHRASE_LENGTH) return { refused: 'long-phrase' };
  const words = spokenWords(text);
  if (words.length === 0) return { refused: 'empty-phrase' };
  const foreign = words.find((word) => /[^a-z']/.test(word));
  return foreign ? { refused: 'foreign-word', word: foreign } : null;
}

/** The composer knows only English sounds, and a sum is not a thing to sound out. */
export function canCompose(text: string, language: Language): boolean {
  return isEnglish(language) && !isSum(text) && !phraseFault(text);
}

export function readPhrase(text: string, dictionary: Dictionary): Phrase {
  const sounds: string[] = [];
  const wordAt: Word[] = [];
  const words: Word[] = [];
  const numerals: Word[] = [];
  for (const typed of plainWords(withRomanNumeralsRead(text))) {
    const first = sounds.length;
    for (const spoken of readings(typed)[0]) {
      const said = pronounce(spoken, dictionary);
      const start = sounds.length;
      const word = { text: withoutApostrophes(spoken), start, end: start + said.length };
      sounds.push(...said);
      wordAt.push(...said.map(() => word));
      words.push(word);
    }
    if (/^\d{1,7}$/.test(typed)) numerals.push({ text: typed, start: first, end: sounds.length });
  }
  return { sounds, wordAt, words, numerals };
}

/** "In" is said in full, or [on] would pass for it. */
function pronounce(word: string, dictionary: Dictionary): Pronunciation {
  return word === 'in'
    ? sayName(word, dictionary)[0]
    : sayWord(word, dictionary).flatMap(([usual]) => usual);
}

export function startsWord({ wordAt }: Phrase, at: number): boolean {
  return wordAt[at]?.start === at || at === wordAt.length;
}

/** Speech in which each sound is its own owner, so that an alignment names single sounds. */
export function soundBySound(
  sounds: Pronunciation,
  breaksAt: (at: number) => boolean = () => false,
): Speech {
  return speechOf(
    sounds.map((sound, owner) => ({ owner, startsWord: breaksAt(owner), ways: [[sound]] })),
  );
}
