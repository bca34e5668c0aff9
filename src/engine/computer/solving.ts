import { Box, shareShowing } from '../rebus/art/grid';
import { Difficulty } from '../rebus/puzzle';
import { sum } from '../numbers';
import { Skill } from './skills';

const LEAST_SHOWING = 1 / 3;

/** How many tries at a medium puzzle one try at this difficulty is worth. */
const EASE: Readonly<Record<Difficulty, number>> = { easy: 1.4, medium: 1, hard: 0.65 };

/** The share of the clues' area that can be seen through the open squares. */
export function cluesShowing(clues: readonly Box[], open: readonly number[]): number {
  const area = ({ width, height }: Box): number => width * height;
  return sum(clues.map((box) => area(box) * shareShowing(box, open))) / sum(clues.map(area));
}

export function solveChance(showing: number, difficulty: Difficulty, { insight }: Skill): number {
  const progress = Math.max(0, (showing - LEAST_SHOWING) / (1 - LEAST_SHOWING));
  return (1 - (1 - insight) ** EASE[difficulty]) * progress ** 1.5;
}
