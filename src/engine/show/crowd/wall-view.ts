// What one seat sees of a wall of its own: the squares that it has up, and nothing of the rest.
import { Card } from '../../packs/play/pairs';
import { Prize } from '../../prize';
import { CrowdDeal } from '../../rounds/crowd-round';
import { cardAt } from '../../rounds/race/card-wall';
import { ENCORE_POINTS, Encore } from '../../rounds/race/encore';
import { OwnWall } from '../../rounds/race/own-wall';

/** It has a prize or a card. */
export interface TurnedSquare {
  readonly square: number;
  readonly prize?: Omit<Prize, 'cents'>;
  readonly card?: Card;
}

export interface WallView {
  readonly up: readonly TurnedSquare[];
  /** Those that it has matched. */
  readonly open: readonly number[];
  /** What the two cards that are up have won. Zero for a mix-up, and absent for any other miss. */
  readonly won?: number;
}

export const CLOSED_WALL: WallView = { up: [], open: [] };

/** At each tick, a wall that has not changed is then known by its identity. */
const views = new WeakMap<OwnWall, WallView>();

export function wallView(wall: OwnWall, deal: CrowdDeal): WallView {
  const won = wall.cards?.won;
  const view = views.get(wall) ?? {
    up: wall.up.map((square) => turned(square, wall, deal)),
    open: wall.open,
    ...(won !== undefined && { won }),
  };
  views.set(wall, view);
  return view;
}

export function encoreView(encore: Encore | undefined, deal: CrowdDeal): WallView {
  if (!encore) return CLOSED_WALL;
  const view = wallView(encore.wall, deal);
  // A mix-up costs nothing here.
  return view.won === undefined ? view : { ...view, won: view.won ? ENCORE_POINTS : undefined };
}

function turned(square: number, wall: OwnWall, { prizes, cards }: CrowdDeal): TurnedSquare {
  if (cards) return { square, card: cardAt(cards, wall, square) };
  const { id, name, drawing } = prizes[wall.pairs[square - 1]];
  return { square, prize: { id, name, drawing } };
}
