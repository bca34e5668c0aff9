import * as v from 'valibot';
import { ALL_CARS, CLOCKS, Clock, PAIRS, Round, SQUARES } from '../../../engine/rounds/car/cars';
import { StoredFormat, listOf, numberWithin, wholeNumber } from '../storage/stored-format';

export interface CarRounds {
  readonly clock: Clock;
  /** Rounds lost since the last win. */
  readonly failures: number;
  /** Each round that has been started, by the id of the game that won the match. */
  readonly attempts: readonly { readonly id: string; readonly round: Round }[];
}

const square = wholeNumber(1, SQUARES);

function isPlayable({ deal, up, matched }: Round): boolean {
  const copies = ALL_CARS.map((car) => deal.filter((other) => other === car).length);
  return (
    deal.length === SQUARES &&
    copies.filter((count) => count === 2).length === PAIRS &&
    new Set([...matched, up]).size === matched.length + 1 &&
    new Set(matched.map((number) => deal[number - 1])).size * 2 === matched.length
  );
}

const round = v.pipe(
  v.object({
    deal: v.array(v.picklist(ALL_CARS)),
    timeLeft: v.nullable(numberWithin(0, Infinity)),
    up: v.nullable(square),
    matched: v.array(square),
  }),
  v.check((stored) => isPlayable(stored)),
);

export const CAR_ROUNDS: StoredFormat<CarRounds> = {
  name: 'car',
  version: 1,
  schema: v.object({
    clock: v.picklist(CLOCKS),
    failures: wholeNumber(),
    attempts: listOf(v.object({ id: v.string(), round })),
  }),
  initial: { clock: 'standard', failures: 0, attempts: [] },
};

export function attemptFor({ attempts }: CarRounds, gameId: string): Round | undefined {
  return attempts.find(({ id }) => id === gameId)?.round;
}

/** An attempt made here stands, so that a backup cannot give a match a second one. */
export function mergeCarRounds(here: CarRounds, file: CarRounds): CarRounds {
  const others = file.attempts.filter(({ id }) => !here.attempts.some((own) => own.id === id));
  return { ...file, attempts: [...here.attempts, ...others] };
}
