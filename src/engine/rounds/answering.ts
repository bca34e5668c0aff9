// Answering a rebus in private, by typing or by choosing, in any round that a crowd plays.
import { Verdict } from '../rebus/puzzle';

/** In one round. Far more than anyone types, and too few to search with. */
export const MOST_GUESSES = 20;

export interface Guess {
  readonly text: string;
  readonly verdict: Verdict;
}

export interface Answers {
  readonly guesses: readonly Guess[];
  /** How far the round had got, if the last guess was right. */
  readonly solved: { readonly seconds: number; readonly open: number } | null;
  /** It has solved the rebus, or has no try left. */
  readonly finished: boolean;
  /** It sits out until the round's count reaches this. */
  readonly backAt: number;
}

export const NO_ANSWERS: Answers = { guesses: [], solved: null, finished: false, backAt: 0 };

type Answer =
  ({ readonly type: 'guess' } & Guess) | { readonly type: 'choose'; readonly choice: number };

export interface Question {
  readonly answer: string;
  /** Where players choose, and have one try. Empty until the choices are shown. */
  readonly choices?: readonly string[];
  /** The round's count of squares or of seconds, and how many a wrong guess sits out. */
  readonly count: number;
  readonly penalty: number;
  readonly moment: NonNullable<Answers['solved']>;
}

/** Null if the answer is not taken now. A close guess is free. */
export function withAnswer<T extends Answers>(before: T, given: Answer, asked: Question): T | null {
  const guess = guessIn(given, asked);
  return guess && withGuess(before, guess, asked);
}

/** The same, for a guess that has its verdict. */
export function withGuess<T extends Answers>(
  before: T,
  guess: Guess,
  asked: Omit<Question, 'answer'>,
): T | null {
  if (before.finished || asked.count < before.backAt) return null;
  const guesses = [...before.guesses, guess];
  const isRight = guess.verdict === 'right';
  return {
    ...before,
    guesses,
    solved: isRight ? asked.moment : null,
    finished: isRight || !!asked.choices || guesses.length >= MOST_GUESSES,
    backAt: guess.verdict === 'wrong' ? asked.count + asked.penalty : 0,
  };
}

export function sitsOut({ backAt, finished }: Answers, count: number): number {
  return finished ? 0 : Math.max(0, backAt - count);
}

function guessIn(given: Answer, { answer, choices }: Question): Guess | null {
  if (given.type === 'guess') return choices ? null : { text: given.text, verdict: given.verdict };
  const text = choices?.at(given.choice);
  return text === undefined ? null : { text, verdict: text === answer ? 'right' : 'wrong' };
}
