import { ParamMap, Params } from '@angular/router';
import { checkNames } from './players';

/** Where the puzzles come from, if not from the built-in library. */
export interface PuzzleSource {
  /** The id of a pack stored in this browser. */
  readonly pack?: string;
  /** A pack carried in the link itself. */
  readonly shared?: string;
}

/** What a `#/play` link asks for. */
export interface GameLink extends PuzzleSource {
  readonly players: readonly string[];
  readonly seed?: string;
  readonly puzzle?: string;
}

export function readGameLink(query: ParamMap): GameLink | { readonly error: string } {
  const typed = query.getAll('player');
  if (typed.length === 0) return { error: 'This link names no players.' };
  if (typed.length > 2) return { error: 'This link names more than two players.' };
  const checked = checkNames(typed);
  if ('error' in checked) return checked;
  const [seed, puzzle, pack, shared] = ['seed', 'puzzle', 'pack', 'shared'].map(
    (name) => query.get(name) ?? undefined,
  );
  if (seed !== undefined && !/^-?\d{1,20}$/.test(seed)) {
    return { error: 'The seed in this link must be a whole number.' };
  }
  return { players: checked.names, seed, puzzle, pack, shared };
}

export function linkQuery({ players, seed, puzzle, pack, shared }: GameLink): Params {
  return { player: players, seed, puzzle, pack, shared };
}

export function sameLink(one: GameLink, other: GameLink): boolean {
  return JSON.stringify(linkQuery(one)) === JSON.stringify(linkQuery(other));
}
