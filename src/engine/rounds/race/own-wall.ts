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
}

export function shuffledWall(shape: Shape, random: Random): OwnWall {
  const pairs = range(squareCount(shape)).map((index) => Math.floor(index / 2));
  return { pairs: random.shuffle(pairs), up: [], open: [] };
}

/** Null if that square cannot be called. A miss needs no wait: the next call turns it back. */
export function withCall(wall: OwnWall, square: number): OwnWall | null {
  const { pairs, up, open } = wall;
  if (square < 1 || square > pairs.length || open.includes(square)) return null;
  if (up.length !== 1) return { pairs, up: [square], open };
  const [first] = up;
  if (first === square) return null;
  const isMatch = pairs[first - 1] === pairs[square - 1];
  return { pairs, up: [first, square], open: isMatch ? [...open, first, square] : open };
}

export function isCleared({ pairs, open }: OwnWall): boolean {
  return open.length === pairs.length;
}
