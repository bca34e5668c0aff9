import { LIMITS, PackPrize, PackPuzzle } from '../pack';

export interface Problem {
  readonly line: number;
  readonly message: string;
  /** Set if the line could be a puzzle, and waits for a decision. */
  readonly doubt?: true;
  /** Of that doubt. */
  readonly kind?: string;
}

export interface Skipped {
  readonly line: number;
  readonly why: string;
}

export type AtLine<T> = T & { readonly line: number };

/** What a file says, before it is checked. A rebus is '' where none was given. */
export interface UncheckedPack {
  readonly name: string;
  readonly puzzles: AtLine<PackPuzzle>[];
  readonly prizes: AtLine<PackPrize>[];
  readonly problems: Problem[];
  readonly skipped: Skipped[];
  /** Guesses and small changes, which cost no puzzle. */
  readonly notes: Problem[];
}

export function emptyPack(name = ''): UncheckedPack {
  return { name: tidy(name), puzzles: [], prizes: [], problems: [], skipped: [], notes: [] };
}

export function refusal(message: string, line = 1): UncheckedPack {
  return { ...emptyPack(), problems: [{ line, message }] };
}

export function byLine<T extends { readonly line: number }>(remarks: readonly T[]): T[] {
  return [...remarks].sort((one, other) => one.line - other.line);
}

/** One line with single spaces, without the invisible characters that pasting brings along. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\ufeff]|\p{Cc}\[[\d;]+m/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** A user's text, short enough to stand in a message. */
export function quoted(text: string): string {
  const start = [...text.slice(0, 2 * LIMITS.categoryLength)].slice(0, LIMITS.categoryLength);
  return `“${start.join('')}${start.join('') === text ? '' : '…'}”`;
}
