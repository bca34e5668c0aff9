import { TURN } from '../../src/app/concentration/car/beats';
import {
  CAR_ROUND,
  CarRound,
  CarSighting,
  CarState,
  SQUARES,
} from '../../src/engine/rounds/car/car-round';
import { Car } from '../../src/engine/rounds/car/cars';
import { range } from '../../src/engine/numbers';
import { Random, seededRandom } from '../../src/engine/random';
import { EMPTY_KIT, dealing } from '../../src/testing/rounds';
import { Figure, percent } from './figures';

const ROUNDS = 2000;

/** The least and the most milliseconds. */
type Span = readonly [number, number];

// The players are assumed, not measured from people.
const CHOOSE_AND_TAP: Readonly<Record<string, Span>> = { Quick: [350, 750], Steady: [600, 1000] };
const READ_THE_CAR: Span = [200, 400];
/** The chance that a car just seen is remembered, and that each memory outlasts another call. */
const NOTICES = 0.9;
const RETAINS = 0.95;

/** Knows only the public view and what it has seen turn. */
class Player {
  private readonly memory = new Map<number, Car>();

  constructor(private readonly random: Random) {}

  /** A remembered pair or partner if there is one, or else a square it knows nothing about. */
  choose(round: CarState): number {
    const squares = CAR_ROUND.view(round, null, EMPTY_KIT)?.squares ?? [];
    const closed = range(SQUARES)
      .filter((index) => squares[index].face === 'number')
      .map((index) => index + 1);
    const up = squares.find((square) => square.face === 'prize');
    const holding = (car?: Car): number[] =>
      closed.filter((square) => this.memory.get(square) === car);
    const known = up
      ? holding(up.car)
      : [...this.memory.values()].map(holding).find((pair) => pair.length === 2);
    return this.random.pick(
      [known, holding(undefined)].find((options) => options?.length) ?? closed,
    );
  }

  see({ square, car }: CarSighting): void {
    for (const known of this.memory.keys()) if (!this.chance(RETAINS)) this.memory.delete(known);
    if (this.chance(NOTICES)) this.memory.set(square, car);
  }

  takes([least, most]: Span): number {
    return least + this.random.below(most - least + 1);
  }

  private chance(share: number): boolean {
    return this.random.below(1000) < share * 1000;
  }
}

function dealt(seed: number, failures: number): CarState {
  const chance = (): Random => seededRandom('car deal', seed);
  return CAR_ROUND.deal(dealing({ chance, allowance: { clock: 'standard', failures } }), []);
}

function wins(seed: number, failures: number, tapping: Span): boolean {
  const player = new Player(seededRandom('car player', seed));
  let round = CAR_ROUND.begin(dealt(seed, failures));
  const apply = (action: CarRound['action']): void => {
    const step = CAR_ROUND.apply(round, action);
    if ('refused' in step) return;
    round = step.state;
    for (const event of step.events) {
      if ('shown' in event) player.see(event.shown[event.shown.length - 1]);
    }
  };
  apply({ type: 'start' });
  while (!CAR_ROUND.result(round)) {
    apply({ type: 'elapse', milliseconds: player.takes(tapping) });
    if (CAR_ROUND.result(round)) break;
    apply({ type: 'call', square: player.choose(round) });
    apply({ type: 'elapse', milliseconds: TURN + player.takes(READ_THE_CAR) });
  }
  return CAR_ROUND.result(round)?.winner === 0;
}

export function carRound(): Figure[] {
  return Object.entries(CHOOSE_AND_TAP).flatMap(([speed, tapping]) =>
    [0, 1].map((failures) => {
      const won = range(ROUNDS).filter((seed) => wins(seed, failures, tapping)).length;
      return {
        name: `${speed} simulated player’s wins in ${Number(dealt(0, failures).timeLeft) / 1000} s`,
        measured: `${percent(won / ROUNDS)} of ${ROUNDS} rounds`,
        target: 'some, not all',
        met: won > 0 && won < ROUNDS,
      };
    }),
  );
}
