// The judge outside English. It has no dictionary, so it goes by letters alone.
import { evenLetters, withoutAccents } from '../letters';
import { Judge, Verdict } from '../puzzle';
import { isOneSlip, isNearMiss } from './slips';
import { formsOf, withoutArticle } from './written-forms';

type Asked = Parameters<Judge>[0];

/** A text as it is compared. */
interface Written {
  readonly words: readonly string[];
  /** With no spaces, which a guess need not get right. */
  readonly letters: string;
  /** The same without accents. */
  readonly bare: string;
  readonly figures: string;
}

/** How a guess can compare with one form of the answer, and the verdict on it. The first found counts. */
const VERDICTS = {
  same: 'right',
  'wrong-accents': 'close',
  slip: 'right',
  near: 'close',
  other: 'wrong',
} as const satisfies Record<string, Verdict>;
type Likeness = keyof typeof VERDICTS;

/** Numbers, with their points and the signs between them, which are not punctuation there. */
const FIGURES = /(?<![\p{L}\d])-(?=\d)|(?<=\d)[.,:/-](?=\d)|\d+|[+×÷=<>%^]/gu;

/** Forgives case, punctuation, spacing, one slip and, unless the puzzle says otherwise, accents. */
export function* judgeByLetters(
  puzzle: Asked,
  wording: string,
  text: string,
): Generator<void, Verdict> {
  const { language = '' } = puzzle;
  const guess = written(text, language);
  const unarticled = written(withoutArticle(evenIn(text, language), language), language);
  const near: Written[] = [];
  for (const words of puzzle.nearWords ?? []) {
    near.push(written(words, language));
    yield;
  }
  const even = evenIn(wording, language);
  // An article may be left off or put on, but not changed for another.
  const guesses = withoutArticle(even, language) === even ? [guess, unarticled] : [guess];
  const found: Likeness[] = [];
  for (const form of formsOf(even, language)) {
    const answer = written(form, language);
    found.push(...guesses.map((one) => compare(answer, one, near, !!puzzle.exactAccents)));
    yield;
  }
  const best = (Object.keys(VERDICTS) as Likeness[]).find((likeness) => found.includes(likeness));
  return VERDICTS[best ?? 'other'];
}

function compare(
  answer: Written,
  guess: Written,
  near: readonly Written[],
  exactAccents: boolean,
): Likeness {
  if (!guess.letters || guess.figures !== answer.figures) return 'other';
  if (guess.letters === answer.letters) return 'same';
  // What sets another of the pack's answers apart is meant, and is no slip.
  const isMeant = (spelling: 'letters' | 'bare'): boolean =>
    near.some(
      (other) =>
        guess[spelling].includes(other[spelling]) && !answer[spelling].includes(other[spelling]),
    );
  if (guess.bare === answer.bare) {
    const isOtherWord = guess.letters !== guess.bare && isMeant('letters');
    return exactAccents || isOtherWord ? 'wrong-accents' : 'same';
  }
  const slipped = exactAccents
    ? isOneSlip(answer.words, guess.letters)
    : isOneSlip(answer.words.map(withoutAccents), guess.bare);
  if (slipped && !isMeant('bare')) return 'slip';
  return isNearMiss(answer.bare, guess.bare) ? 'near' : 'other';
}

function written(text: string, language: string): Written {
  const even = evenIn(text, language)
    .replace(/[ァ-ヶ]/g, (katakana) => String.fromCharCode(katakana.charCodeAt(0) - 0x60))
    .replace(/[−–]/g, '-')
    .replace(/(?<=\d) ?([-:/]) ?(?=\d)/g, '$1')
    .replace(/(?<=\d) ?[x*·] ?(?=\d)/g, '×')
    .replace(/(?<=[1-9]\d{0,2})[.,\s٬](?=\d{3}(?!\d))/g, '')
    .replace(/(?<=\d)[,٫](?=\d)/g, '.')
    .replace(/\u2044/g, '/');
  const words: string[] = even.replaceAll("'", '').match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  const letters = words.join('');
  return {
    words,
    letters,
    bare: withoutAccents(letters),
    figures: even.match(FIGURES)?.join(' ') ?? '',
  };
}

/** In Turkish and Azerbaijani a capital I has no dot in lower case either. */
function evenIn(text: string, language: string): string {
  return evenLetters(/^(?:tr|az)\b/.test(language) ? text.normalize().replaceAll('I', 'ı') : text);
}
