import { Random } from '../random';
import { Shape, squareCount } from '../rebus/art/grid';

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
const BASE_SECONDS = 35;
export const SECONDS_PER_FAILURE = 5;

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

export type RoundAction =
  | { readonly type: 'call'; readonly square: number }
  | { readonly type: 'elapse'; readonly milliseconds: number };

export interface Sighting {
  readonly square: number;
  readonly car: Car;
}

/** `shown` is what the call puts before the audience: one square, or the pair. */
export type RoundEvent =
  | { readonly type: 'called' | 'missed' | 'matched'; readonly shown: readonly Sighting[] }
  | { readonly type: 'ticked' };

export type RoundStep =
  { readonly round: Round; readonly event: RoundEvent } | { readonly refused: string };

/** Milliseconds on the clock, after this many rounds lost in a row. */
export function timeAllowed(clock: Clock, failures: number): number | null {
  const seconds = BASE_SECONDS * (clock === 'double' ? 2 : 1) + SECONDS_PER_FAILURE * failures;
  return clock === 'off' ? null : seconds * 1000;
}

export function dealRound(random: Random, timeLeft: number | null): Round {
  const [decoy, ...others] = random.shuffle(ALL_CARS);
  const pairs = others.slice(0, PAIRS);
  return { deal: random.shuffle([decoy, ...pairs, ...pairs]), timeLeft, up: null, matched: [] };
}

export function roundOutcome({ matched, timeLeft }: Round): 'won' | 'lost' | null {
  if (matched.length === 2 * PAIRS) return 'won';
  return timeLeft === 0 ? 'lost' : null;
}

export function act(round: Round, action: RoundAction): RoundStep {
  if (roundOutcome(round)) return { refused: 'The round is over.' };
  if (action.type === 'call') return call(round, action.square);
  if (round.timeLeft === null) return { refused: 'The clock is off.' };
  if (!(action.milliseconds > 0)) return { refused: 'Time only runs forwards.' };
  const timeLeft = Math.max(0, round.timeLeft - action.milliseconds);
  return { round: { ...round, timeLeft }, event: { type: 'ticked' } };
}

function call(round: Round, square: number): RoundStep {
  const { deal, up, matched } = round;
  if (!deal[square - 1]) return { refused: `There is no square ${square}.` };
  if (square === up || matched.includes(square)) return { refused: `Square ${square} is open.` };
  const second = { square, car: deal[square - 1] };
  if (up === null) {
    return { round: { ...round, up: square }, event: { type: 'called', shown: [second] } };
  }
  const first = { square: up, car: deal[up - 1] };
  const alike = first.car === second.car;
  return {
    round: { ...round, up: null, matched: alike ? [...matched, up, square] : matched },
    event: { type: alike ? 'matched' : 'missed', shown: [first, second] },
  };
}

export type CarSquareView =
  { readonly face: 'number' | 'puzzle' } | { readonly face: 'prize'; readonly car: Car };

/** What anyone in the studio can see. */
export interface RoundView {
  readonly squares: readonly CarSquareView[];
  /** In the order they were matched: the last is the one at stake. */
  readonly cars: readonly Car[];
  readonly timeLeft: number | null;
  readonly outcome: 'won' | 'lost' | null;
}

/** A win opens the decoy too; a loss shows where the other cars were. */
export function roundView(round: Round): RoundView {
  const { deal, up, matched, timeLeft } = round;
  const outcome = roundOutcome(round);
  return {
    squares: deal.map((car, index): CarSquareView => {
      if (outcome === 'won' || matched.includes(index + 1)) return { face: 'puzzle' };
      return outcome === 'lost' || up === index + 1 ? { face: 'prize', car } : { face: 'number' };
    }),
    cars: [...new Set(matched.map((square) => deal[square - 1]))],
    timeLeft,
    outcome,
  };
}
