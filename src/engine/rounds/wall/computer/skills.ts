import { ComputerLevel } from '../../../seats';
import { Random } from '../../../random';
import { Difficulty } from '../../../rebus/puzzle';

/** Each is a chance or a share, from 0 to 1. The benchmark's `opponents` section measures them. */
export interface Skill {
  /** That a square seen once sinks in at all. */
  readonly attention: number;
  /** That a memory outlasts one more change of control. */
  readonly retention: number;
  /** That a square seen once is remembered one place off. */
  readonly confusion: number;
  /** That it solves a medium puzzle with every clue showing. */
  readonly insight: number;
}

export const SKILLS: Readonly<Record<ComputerLevel, Skill>> = {
  easy: { attention: 0.45, retention: 0.7, confusion: 0.2, insight: 0.3 },
  fair: { attention: 0.75, retention: 0.87, confusion: 0.12, insight: 0.6 },
  expert: { attention: 0.96, retention: 0.97, confusion: 0.04, insight: 0.88 },
};

/** With less of the clues showing than this, no level solves. */
const LEAST_SHOWING = 1 / 3;

/** How many tries at a medium puzzle one try at this difficulty is worth. */
const EASE: Readonly<Record<Difficulty, number>> = { easy: 1.4, medium: 1, hard: 0.65 };

export function solveChance(showing: number, difficulty: Difficulty, { insight }: Skill): number {
  const progress = Math.max(0, (showing - LEAST_SHOWING) / (1 - LEAST_SHOWING));
  return (1 - (1 - insight) ** EASE[difficulty]) * progress ** 1.5;
}

/** A number from 0 up to, but not including, 1, to set against a chance. */
export function roll(random: Random): number {
  return random.below(1_000_000) / 1_000_000;
}
