import { ParamMap, Params } from '@angular/router';
import { checkNames } from '../../engine/names';
import { seedFault } from '../shared/seeds';

export const LEVELS = ['easy', 'fair', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

export const COMPUTER_NAME = 'Computer';

/** Given as a navigation's `info`, deals the next game in place of resuming a finished one. */
export const PLAY_AGAIN = 'play again';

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
  /** The level of a computer in the second seat. */
  readonly computer?: Level;
  /** First to two games, then the car round. */
  readonly match?: boolean;
}

export function readGameLink(query: ParamMap): GameLink | { readonly error: string } {
  const typed = query.getAll('player');
  if (typed.length === 0) return { error: 'This link names no players.' };
  if (typed.length > 2) return { error: 'This link names more than two players.' };
  const computer = LEVELS.find((level) => level === query.get('computer'));
  if (query.has('computer') && !computer) {
    return { error: 'The computer in this link must be easy, fair or expert.' };
  }
  const checked = checkNames(computer ? [typed[0], typed[1] || COMPUTER_NAME] : typed);
  if ('error' in checked) return checked;
  const [seed, puzzle, pack, shared] = ['seed', 'puzzle', 'pack', 'shared'].map(
    (name) => query.get(name) ?? undefined,
  );
  const error = seedFault(seed);
  if (error) return { error };
  const match = (query.get('match') === '1' && checked.names.length === 2) || undefined;
  return { players: checked.names, seed, puzzle, pack, shared, computer, match };
}

export function isComputer({ computer }: GameLink, seat: number): boolean {
  return !!computer && seat === 1;
}

export function linkQuery(link: GameLink): Params {
  const { players, seed, puzzle, pack, shared, computer, match } = link;
  return { player: players, seed, puzzle, pack, shared, computer, match: match ? 1 : undefined };
}

export function sameLink(one: GameLink, other: GameLink): boolean {
  return JSON.stringify(linkQuery(one)) === JSON.stringify(linkQuery(other));
}
