import { range, sum } from '../../numbers';
import { seededRandom } from '../../random';
import { CANVAS, Shape, squareCount } from '../../rebus/art/grid';

/** Rebuses with no matching: each wall opens by itself, a square at a time. */
export interface QuickRound {
  /** Tells it from other rounds, and settles the order in which the squares open. */
  readonly seed: string;
  /** Library ids, in the order of play. */
  readonly puzzles: readonly string[];
  /** For each rebus that is over; 0 if it was passed. */
  readonly scores: readonly number[];
  /** How many squares of the present wall are open. */
  readonly open: number;
}

export const QUICK_SHAPE: Shape = { columns: CANVAS.columns, rows: CANVAS.rows };
export const QUICK_SQUARES = squareCount(QUICK_SHAPE);
export const REBUSES = 5;
export const POINTS_A_SQUARE = 10;
/** The squares that a wrong guess opens. */
export const PENALTY = 3;

export function isOver({ puzzles, scores }: QuickRound): boolean {
  return scores.length >= puzzles.length;
}

export function totalOf({ scores }: QuickRound): number {
  return sum(scores);
}

/** What a right answer scores now. An open wall is still worth one square. */
export function worth({ open }: QuickRound): number {
  return POINTS_A_SQUARE * (QUICK_SQUARES - open + 1);
}

/** The open squares of the present wall, from 1, in the order that they opened. */
export function openedSquares({ seed, scores, open }: QuickRound): number[] {
  const squares = range(QUICK_SQUARES).map((index) => index + 1);
  return seededRandom('quick', seed, scores.length).shuffle(squares).slice(0, open);
}

export function openMore(round: QuickRound, squares: number): QuickRound {
  return { ...round, open: Math.min(QUICK_SQUARES, round.open + squares) };
}

export function endRebus(round: QuickRound, solved: boolean): QuickRound {
  return { ...round, scores: [...round.scores, solved ? worth(round) : 0], open: 0 };
}
