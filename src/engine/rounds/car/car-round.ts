// The winner of a match pairs seven cars against the clock, and wins the last.
import * as v from 'valibot';
import { Shape, squareCount } from '../../rebus/art/grid';
import { Refusal } from '../../refusal';
import { CALL, WHOLE } from '../../schemas';
import {
  Allowance,
  CHOOSE_CLOCK,
  CLOCKS,
  CLOCK_ACTION,
  Clock,
  TIME_LEFT,
  untilNextSecond,
} from '../clock';
import { NOT_NOW, RoundRules, RoundStep } from '../round';
import { ALL_CARS, CARS, Car } from './cars';

export const CAR_SHAPE: Shape = { columns: 5, rows: 3 };
export const SQUARES = squareCount(CAR_SHAPE);
/** The square left over is the decoy. */
export const PAIRS = (SQUARES - 1) / 2;

const BASE_SECONDS = 35;
export const SECONDS_PER_FAILURE = 5;

/** `ready` is behind the Start button, `paused` behind Resume. */
const STATUSES = ['ready', 'paused', 'running'] as const;

export interface CarState extends Allowance {
  /** Square 1 is at index 0. */
  readonly cars: readonly Car[];
  readonly status: (typeof STATUSES)[number];
  /** Milliseconds; null with the clock off. */
  readonly timeLeft: number | null;
  /** The first call of a pair. */
  readonly up: number | null;
  /** Squares, in the order they were matched. */
  readonly matched: readonly number[];
}

export interface CarSighting {
  readonly square: number;
  readonly car: Car;
}

/** `shown` is what the call puts before the audience: one square, or the pair. */
export type CarEvent =
  | { readonly type: 'called' | 'missed' | 'matched'; readonly shown: readonly CarSighting[] }
  | { readonly type: 'ticked' };

export interface CarView extends Pick<CarState, 'status' | 'timeLeft'> {
  readonly squares: readonly (
    { readonly face: 'number' | 'puzzle' } | { readonly face: 'prize'; readonly car: Car }
  )[];
  /** In the order they were matched: the last is the one at stake. */
  readonly cars: readonly Car[];
  readonly clock: Clock;
  readonly outcome: 'won' | 'lost' | null;
}

const INTENT = v.variant('type', [CALL, CHOOSE_CLOCK, v.object({ type: v.literal('start') })]);
const ACTION = v.variant('type', [INTENT, CLOCK_ACTION]);
const SQUARE = v.pipe(WHOLE, v.minValue(1), v.maxValue(SQUARES));

export interface CarRound {
  deal: CarState;
  state: CarState;
  intent: v.InferOutput<typeof INTENT>;
  action: v.InferOutput<typeof ACTION>;
  event: CarEvent;
  view: CarView;
}

export const CAR_ROUND: RoundRules<CarRound> = {
  kind: 'car',
  name: 'Car round',
  isBonus: true,
  countsFailures: true,
  schemas: {
    deal: v.pipe(
      v.object({
        cars: v.array(v.picklist(ALL_CARS)),
        status: v.picklist(STATUSES),
        clock: v.picklist(CLOCKS),
        failures: WHOLE,
        timeLeft: TIME_LEFT,
        up: v.nullable(SQUARE),
        matched: v.array(SQUARE),
      }),
      v.check((deal) => isPlayable(deal)),
    ),
    action: ACTION,
    intent: INTENT,
  },
  deal({ chance, allowance }) {
    const random = chance('cars');
    const [decoy, ...others] = random.shuffle(ALL_CARS);
    const pairs = others.slice(0, PAIRS);
    const cars = random.shuffle([decoy, ...pairs, ...pairs]);
    const timeLeft = timeAllowed(allowance);
    return { cars, status: 'ready', ...allowance, timeLeft, up: null, matched: [] };
  },
  begin: (deal) => deal,
  act: (_state, _seat, intent) => intent,
  apply,
  view,
  isUnstarted: ({ status }) => status === 'ready',
  due: (state) =>
    state.status === 'running' && !outcomeOf(state)
      ? { waitsFor: 'clock', tick: untilNextSecond(state.timeLeft) }
      : null,
  result(state) {
    const { cars, matched } = state;
    const outcome = outcomeOf(state);
    if (outcome !== 'won') return outcome && { winner: null, cents: [0] };
    const { cents } = CARS[cars[matched[matched.length - 1] - 1]];
    return { winner: 0, cents: [cents], carCents: cents };
  },
};

function timeAllowed({ clock, failures }: Allowance): number | null {
  const seconds = BASE_SECONDS * (clock === 'double' ? 2 : 1) + SECONDS_PER_FAILURE * failures;
  return clock === 'off' ? null : seconds * 1000;
}

function outcomeOf({ matched, timeLeft }: CarState): CarView['outcome'] {
  if (matched.length === 2 * PAIRS) return 'won';
  return timeLeft === 0 ? 'lost' : null;
}

function isPlayable({ cars, up, matched }: CarState): boolean {
  const copies = ALL_CARS.map((car) => cars.filter((other) => other === car).length);
  return (
    cars.length === SQUARES &&
    copies.filter((count) => count === 2).length === PAIRS &&
    new Set([...matched, up]).size === matched.length + 1 &&
    new Set(matched.map((square) => cars[square - 1])).size * 2 === matched.length
  );
}

function apply(state: CarState, action: CarRound['action']): RoundStep<CarRound> | Refusal {
  const { status, timeLeft } = state;
  const step = (change: Partial<CarState>, ...events: CarEvent[]): RoundStep<CarRound> => ({
    state: { ...state, ...change },
    events,
  });
  if (outcomeOf(state)) return { refused: 'round-over' };
  if (action.type === 'choose-clock') {
    const { clock } = action;
    if (status !== 'ready') return NOT_NOW;
    return step({ clock, timeLeft: timeAllowed({ ...state, clock }) });
  }
  if (action.type === 'start') return status === 'running' ? NOT_NOW : step({ status: 'running' });
  if (status !== 'running') return NOT_NOW;
  if (action.type === 'pause') return step({ status: 'paused' });
  if (action.type === 'elapse') {
    if (timeLeft === null) return NOT_NOW;
    return step({ timeLeft: Math.max(0, timeLeft - action.milliseconds) }, { type: 'ticked' });
  }
  const [{ cars, up, matched }, { square }] = [state, action];
  if (!cars[square - 1]) return { refused: 'no-such-square' };
  if (square === up || matched.includes(square)) return NOT_NOW;
  const second = { square, car: cars[square - 1] };
  if (up === null) return step({ up: square }, { type: 'called', shown: [second] });
  const shown = [{ square: up, car: cars[up - 1] }, second];
  return cars[up - 1] === second.car
    ? step({ up: null, matched: [...matched, up, square] }, { type: 'matched', shown })
    : step({ up: null }, { type: 'missed', shown });
}

/** A win opens the decoy too; a loss shows where the other cars were. */
function view(state: CarState): CarView {
  const { cars, status, clock, up, matched, timeLeft } = state;
  const outcome = outcomeOf(state);
  return {
    squares: cars.map((car, index) => {
      if (outcome === 'won' || matched.includes(index + 1)) return { face: 'puzzle' };
      return outcome === 'lost' || up === index + 1 ? { face: 'prize', car } : { face: 'number' };
    }),
    cars: [...new Set(matched.map((square) => cars[square - 1]))],
    status,
    clock,
    timeLeft,
    outcome,
  };
}
