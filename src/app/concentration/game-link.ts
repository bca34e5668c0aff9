import { ParamMap, Params } from '@angular/router';
import { checkNames } from './players';

/** What a `#/play` link asks for. */
export interface GameLink {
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
  const seed = query.get('seed') ?? undefined;
  if (seed !== undefined && !/^-?\d{1,20}$/.test(seed)) {
    return { error: 'The seed in this link must be a whole number.' };
  }
  return { players: checked.names, seed, puzzle: query.get('puzzle') ?? undefined };
}

export function linkQuery({ players, seed, puzzle }: GameLink): Params {
  return { player: players, seed, puzzle };
}

export function sameLink(one: GameLink, other: GameLink): boolean {
  return JSON.stringify(linkQuery(one)) === JSON.stringify(linkQuery(other));
}
