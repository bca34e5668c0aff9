import { LONG_WORD, isPictureOf } from '../checker';
import { ClueKind } from '../notation';
import { isVowel } from '../phonetics/sounds';
import { range } from '../../numbers';
import { SoundTree } from './inventory';
import { CLOSE, Match, matchesAt } from './matches';
import { Phrase, Span, startsWord } from './phrase';

/** One possible clue, priced so that a sound left to letters costs about 1. */
export interface Step extends Span {
  readonly kind: ClueKind;
  /** Empty for letters, which are spelled only once they are chosen. */
  readonly text: string;
  readonly cost: number;
  /** The difference in sound, as the checker counts it. */
  readonly error: number;
  /** A picture of a word of the phrase. */
  readonly literal: boolean;
}

const PER_CLUE = 0.35;
const PER_STRAIN = 2.3;
/** A reader takes 2 for "to" and 4 for "for" before trying anything near them. */
const PER_NUMERAL_STRAIN = 3.5;
const NAME_PER_SOUND = 0.7;
const SHORT_WORD_PER_SOUND = 0.7;
const SPELLED_OUT = 4.5;
const LITERAL = 1.2;
const ACROSS_WORDS = 2.2;
const LONE_VOWEL = 0.35;
const UNCLEAR_AT_END = new Set(['AE', 'AH', 'EH', 'IH', 'UH', 'AY']);
const SPLIT_FROM_R = 0.9;

/** Pictures that fit almost anywhere, and so are soon tiresome. */
const FILLERS = new Map(
  Object.entries({ ah: 0.85, awl: 0.4, eye: 0.25, inn: 0.25, in: 0.35, oar: 0.15, on: 0.15 }),
);

/** For each sound, the clues that could start there. */
export function stepsOf(phrase: Phrase, tree: SoundTree): Step[][] {
  return phrase.sounds.map((_, start) => {
    const named = matchesAt(phrase, start, tree, CLOSE)
      .filter(isReadable)
      .map((match) => matchStep(phrase, match))
      .filter((step) => step.cost < step.end - start + 1.5);
    const typed = phrase.numerals
      .filter((numeral) => numeral.start === start)
      .map((numeral): Step => ({ ...numeral, kind: 'numeral', cost: 0, error: 0, literal: false }));
    const letters = range(phrase.wordAt[start].end - start).map((extra) =>
      letterStep(phrase, { start, end: start + extra + 1 }),
    );
    return [...typed, ...named, ...letters];
  });
}

/** The shorter a clue is, the more exact it has to be. */
function isReadable({ token, start, end, error, strain }: Match): boolean {
  if (token.kind === 'name') return error <= 0.05;
  if (end - start === 1) return error <= 0.25 || (isH(token.sounds) && strain <= 0.5);
  return Math.min(error, strain) <= (end - start === 2 ? 0.7 : CLOSE);
}

/** Hay, hoe: a vowel and a breath. */
function isH(sounds: readonly string[]): boolean {
  return sounds.length === 2 && sounds[0] === 'HH';
}

export function matchStep(phrase: Phrase, { token, start, end, error, strain }: Match): Step {
  const { kind, text } = token;
  const literal = kind === 'picture' && phrase.words.some((word) => isPictureOf(text, word.text));
  const breaks = range(end - start - 1).filter((at) => startsWord(phrase, start + at + 1)).length;
  const wholeWords = startsWord(phrase, start) && startsWord(phrase, end);
  const cost =
    PER_CLUE +
    (kind === 'numeral' ? PER_NUMERAL_STRAIN : PER_STRAIN) * strain +
    (kind === 'name' ? NAME_PER_SOUND * (end - start) * (wholeWords ? 0.5 : 1) : 0) +
    (FILLERS.get(text) ?? 0) +
    (literal ? Math.min(LITERAL, 0.35 * (end - start)) : 0) +
    breaks * ACROSS_WORDS * (wholeWords ? 0.5 : 1) +
    cutCost(phrase, end);
  return { kind, text, start, end, cost, error, literal };
}

export function letterStep(phrase: Phrase, { start, end }: Span): Step {
  const word = phrase.wordAt[start];
  const length = end - start;
  let cost = PER_CLUE + length + cutCost(phrase, end);
  if (start === word.start && end === word.end) {
    cost = word.text.length < LONG_WORD ? 0.2 + SHORT_WORD_PER_SOUND * length : cost + SPELLED_OUT;
  } else if (
    UNCLEAR_AT_END.has(phrase.sounds[end - 1]) ||
    (length === 1 && isVowel(phrase.sounds[start]))
  ) {
    // A vowel with no consonant after it can be read in several ways.
    cost += LONE_VOWEL;
  }
  return { kind: 'letters', text: '', start, end, cost, error: 0, literal: false };
}

/** The vowel and R of "bird" or "farm" are heard as one sound. */
function cutCost(phrase: Phrase, at: number): number {
  const { sounds } = phrase;
  if (sounds[at] !== 'R' || startsWord(phrase, at) || !isVowel(sounds[at - 1])) return 0;
  if (!startsWord(phrase, at + 1) && isVowel(sounds[at + 1])) return 0;
  return sounds[at - 1].startsWith('AH') ? 2 * SPLIT_FROM_R : SPLIT_FROM_R;
}
