import { PackLanguage, PackPrize, PackPuzzle } from '../pack';
import { ImportFault, ImportNote, SkipReason } from './remarks';

export type AtLine<T> = T & { readonly line: number };
export type Problem = AtLine<ImportFault>;
export type Skipped = AtLine<SkipReason>;
export type Note = AtLine<ImportNote>;

export interface ReadPuzzle extends AtLine<PackPuzzle> {
  /** Its file says that it has no rebus, so none is composed. */
  readonly undrawn?: true;
}

/** What a file says, before it is checked. A rebus is '' where none was given. */
export interface UncheckedPack extends PackLanguage {
  readonly name: string;
  readonly puzzles: ReadPuzzle[];
  readonly prizes: AtLine<PackPrize>[];
  readonly problems: Problem[];
  readonly skipped: Skipped[];
  /** Guesses and small changes, which cost no puzzle. */
  readonly notes: Note[];
}

export function emptyPack(name = ''): UncheckedPack {
  return { name: tidy(name), puzzles: [], prizes: [], problems: [], skipped: [], notes: [] };
}

export function refusal(fault: ImportFault, line = 1): UncheckedPack {
  return { ...emptyPack(), problems: [{ line, ...fault }] };
}

export function byLine<T extends { readonly line: number }>(remarks: readonly T[]): T[] {
  return [...remarks].sort((one, other) => one.line - other.line);
}

/** Accents are joined to their letters, and marks of direction go: the page sets that itself. */
export function plainText(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, '').normalize();
}

/** One line with single spaces, without the invisible characters that pasting brings along. */
export function tidy(text: string): string {
  return plainText(text.replace(/[\u00ad\u200b\ufeff]|\p{Cc}\[[\d;]+m/gu, ''))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}
