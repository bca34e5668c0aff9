// What a stored car round is. It is apart from the rules, which the first board does not need.
import { Shape, squareCount } from '../../rebus/art/grid';

export const CARS = {
  bubble: { name: 'Bubble Car', cents: 6_400_00 },
  buggy: { name: 'Buggy', cents: 9_800_00 },
  pickup: { name: 'Pickup', cents: 14_500_00 },
  camper: { name: 'Camper', cents: 17_900_00 },
  hotRod: { name: 'Hot Rod', cents: 21_300_00 },
  roadster: { name: 'Roadster', cents: 26_700_00 },
  limo: { name: 'Limo', cents: 34_000_00 },
  racer: { name: 'Racer', cents: 42_500_00 },
} as const;

export type Car = keyof typeof CARS;

export const ALL_CARS = Object.keys(CARS) as Car[];

export const CAR_SHAPE: Shape = { columns: 5, rows: 3 };
export const SQUARES = squareCount(CAR_SHAPE);
/** The square left over is the decoy. */
export const PAIRS = (SQUARES - 1) / 2;

export const CLOCKS = ['standard', 'double', 'off'] as const;
export type Clock = (typeof CLOCKS)[number];

export interface Round {
  /** Square 1 is at index 0. */
  readonly deal: readonly Car[];
  /** Milliseconds; null with the clock off. */
  readonly timeLeft: number | null;
  /** The first call of a pair. */
  readonly up: number | null;
  /** Squares, in the order they were matched. */
  readonly matched: readonly number[];
}

export function roundOutcome({ matched, timeLeft }: Round): 'won' | 'lost' | null {
  if (matched.length === 2 * PAIRS) return 'won';
  return timeLeft === 0 ? 'lost' : null;
}
