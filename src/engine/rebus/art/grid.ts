import { range, sum } from '../../numbers';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The space a rebus is drawn in, and the squares that cut it up. */
export const CANVAS = { width: 1000, height: 900, columns: 5, rows: 6 } as const;

const SQUARE_WIDTH = CANVAS.width / CANVAS.columns;
const SQUARE_HEIGHT = CANVAS.height / CANVAS.rows;

export const SQUARE_BOXES: readonly Box[] = range(CANVAS.columns * CANVAS.rows).map((index) => ({
  x: (index % CANVAS.columns) * SQUARE_WIDTH,
  y: Math.floor(index / CANVAS.columns) * SQUARE_HEIGHT,
  width: SQUARE_WIDTH,
  height: SQUARE_HEIGHT,
}));

/** Less than this share of a square is a sliver that tells a player nothing. */
const SLIVER = 0.06;

export function overlap(one: Box, other: Box): number {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}

export function shows(square: Box, box: Box): boolean {
  return overlap(square, box) >= SLIVER * square.width * square.height;
}

/** How much of a box can be seen through the open squares, which count from 1. */
export function shareShowing(box: Box, open: readonly number[]): number {
  return (
    sum(open.map((square) => overlap(SQUARE_BOXES[square - 1], box))) / (box.width * box.height)
  );
}

export function blankSquares(boxes: readonly Box[]): number {
  return sum(SQUARE_BOXES.map((square) => (boxes.some((box) => shows(square, box)) ? 0 : 1)));
}
