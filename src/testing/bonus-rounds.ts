import { range } from '../engine/numbers';
import { CarState } from '../engine/rounds/car/car-round';
import { ALL_CARS } from '../engine/rounds/car/cars';

/** The squares of `carRound`'s pairs. The last is the Limo's. */
export const ALL_PAIRS = range(14).map((index) => index + 1);

/** As a save holds it, with pairs on 1–2, 3–4 and so on, and the decoy on 15. */
export function carRound(progress: Partial<CarState> = {}) {
  const cars = ALL_CARS.flatMap((car) => [car, car]).slice(0, 15);
  const fresh = { status: 'paused', clock: 'standard', failures: 0, timeLeft: 35_000, up: null };
  return { kind: 'car', deal: { cars, ...fresh, matched: [], ...progress }, actions: [] };
}
