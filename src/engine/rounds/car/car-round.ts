import { Random } from '../../random';
import { ALL_CARS, CARS, Car, Clock, PAIRS, Round, roundOutcome } from './cars';

export { ALL_CARS, CARS, CAR_SHAPE, CLOCKS, PAIRS, SQUARES, roundOutcome } from './cars';
export type { Car, Clock, Round } from './cars';

const BASE_SECONDS = 35;
export const SECONDS_PER_FAILURE = 5;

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

/** Rounds lost in a row, once this one is counted. */
export function failuresAfter(round: Round, before: number): number {
  const outcome = roundOutcome(round);
  return outcome === 'won' ? 0 : before + Number(outcome === 'lost');
}

/** The value of the last car matched, once the round is won; otherwise 0. */
export function centsWon(round: Round): number {
  const { deal, matched } = round;
  return roundOutcome(round) === 'won' ? CARS[deal[matched[matched.length - 1] - 1]].cents : 0;
}

export function dealRound(random: Random, timeLeft: number | null): Round {
  const [decoy, ...others] = random.shuffle(ALL_CARS);
  const pairs = others.slice(0, PAIRS);
  return { deal: random.shuffle([decoy, ...pairs, ...pairs]), timeLeft, up: null, matched: [] };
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
