import { Level } from '../../app/data/game-link';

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

export const SKILLS: Readonly<Record<Level, Skill>> = {
  easy: { attention: 0.45, retention: 0.7, confusion: 0.2, insight: 0.3 },
  fair: { attention: 0.75, retention: 0.87, confusion: 0.12, insight: 0.6 },
  expert: { attention: 0.96, retention: 0.97, confusion: 0.04, insight: 0.88 },
};
