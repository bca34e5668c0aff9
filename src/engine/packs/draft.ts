import { PackPrize, PackPuzzle } from './pack';
import { tidy } from './text';

export interface Problem {
  readonly line: number;
  readonly message: string;
}

export type AtLine<T> = T & { readonly line: number };

/** What a file says, before it is checked. A rebus is '' where none was given. */
export interface PackDraft {
  readonly name: string;
  readonly puzzles: AtLine<PackPuzzle>[];
  readonly prizes: AtLine<PackPrize>[];
  readonly problems: Problem[];
}

export function emptyDraft(name = ''): PackDraft {
  return { name: tidy(name), puzzles: [], prizes: [], problems: [] };
}

export function refusal(message: string, line = 1): PackDraft {
  return { ...emptyDraft(), problems: [{ line, message }] };
}

export function byLine(problems: readonly Problem[]): Problem[] {
  return [...problems].sort((one, other) => one.line - other.line);
}
