// Whoever has finished a round matches small walls, one after another, until the others have too.
import { seededRandom } from '../../random';
import { Seat } from '../../seats';
import { CrowdDeal } from '../crowd-round';
import { shuffledCards, withCardCall } from './card-wall';
import { OwnWall, SMALL_WALL, isCleared, shuffledWall, withCall } from './own-wall';

/** For a pair. Enough to be worth playing for, and never worth a hasty answer. */
export const ENCORE_POINTS = 10;

export interface Encore {
  readonly wall: OwnWall;
  /** On all of its walls. */
  readonly pairs: number;
}

/** Null if that square cannot be called. A call on a wall that is cleared is the next wall's first. */
export function withEncoreCall(
  encore: Encore | undefined,
  square: number,
  seat: Seat,
  { seed, cards }: CrowdDeal,
): Encore | null {
  const pairs = encore?.pairs ?? 0;
  const shuffled = (): OwnWall => {
    const random = seededRandom(seat, pairs, seed, 'encore');
    return cards ? shuffledCards(cards, random) : shuffledWall(SMALL_WALL, random);
  };
  const before = encore && !isCleared(encore.wall) ? encore.wall : shuffled();
  const wall = cards ? withCardCall(cards, before, square) : withCall(before, square);
  return wall && { wall, pairs: pairs + Number(wall.open.length > before.open.length) };
}
