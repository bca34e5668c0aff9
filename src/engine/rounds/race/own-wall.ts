// A wall of pairs that one seat plays alone, at its own pace.
import { range } from '../../numbers';
import { Random } from '../../random';
import { Shape, squareCount } from '../../rebus/art/grid';

export const SMALL_WALL: Shape = { columns: 3, rows: 4 };
export const LARGE_WALL: Shape = { columns: 4, rows: 5 };

export interface OwnWall {
  /** Secret: which pair each square belongs to. Square 1's is at index 0. */
  readonly pairs: readonly number[];
  /** The first square of a try, or both of the last one. */
  readonly up: readonly number[];
  readonly open: readonly number[];
  /** On a wall of words and meanings. */
  readonly cards?: CardPlay;
}

/** In place of a pair, for a square that has none. */
export const SPARE = -1;

/** One pair's word was put with another's meaning. */
export type MixUp = readonly [word: number, meaning: number];

export interface CardPlay {
  /** Secret: the squares that hold meanings. */
  readonly meanings: readonly number[];
  /** The squares that have been turned. */
  readonly seen: readonly number[];
  /** The pairs whose words have been matched. */
  readonly matched: readonly number[];
  readonly mixUps: readonly MixUp[];
  readonly points: number;
  /** By the two squares that are up: nothing for a mix-up, and absent for any other miss. */
  readonly won?: number;
}

export function shuffledWall(shape: Shape, random: Random): OwnWall {
  const pairs = range(squareCount(shape)).map((index) => Math.floor(index / 2));
  return { pairs: random.shuffle(pairs), up: [], open: [] };
}

/** Null if that square cannot be called. A miss needs no wait: the next call turns it back. */
export function withCall(
  wall: OwnWall,
  square: number,
  matches = (one: number, other: number): boolean => wall.pairs[one - 1] === wall.pairs[other - 1],
): OwnWall | null {
  const { pairs, up, open } = wall;
  if ((pairs[square - 1] ?? SPARE) === SPARE || open.includes(square)) return null;
  if (up.length !== 1) return { pairs, up: [square], open };
  const [first] = up;
  if (first === square) return null;
  const isMatch = matches(first, square);
  return { pairs, up: [first, square], open: isMatch ? [...open, first, square] : open };
}

export function isCleared({ pairs, open }: OwnWall): boolean {
  return open.length === pairs.filter((pair) => pair !== SPARE).length;
}
