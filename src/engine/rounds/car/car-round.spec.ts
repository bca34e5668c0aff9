import fc from 'fast-check';
import { seededRandom } from '../../random';
import {
  Round,
  RoundAction,
  act,
  dealRound,
  roundOutcome,
  roundView,
  timeAllowed,
} from './car-round';
import { ALL_CARS } from './cars';

/** Pairs on 1–2, 3–4 and so on, with the decoy on 15. */
const TIDY: Round = {
  deal: ALL_CARS.flatMap((car) => [car, car]).slice(0, 15),
  timeLeft: 35_000,
  up: null,
  matched: [],
};

const call = (square: number): RoundAction => ({ type: 'call', square });
const elapse = (milliseconds: number): RoundAction => ({ type: 'elapse', milliseconds });

const after = (start: Round, ...actions: RoundAction[]) =>
  actions.reduce((round, action) => {
    const step = act(round, action);
    return 'refused' in step ? round : step.round;
  }, start);

const ALL_PAIRS = [1, 2, 3, 4, 7, 8, 9, 10, 11, 12, 13, 14, 6, 5].map(call);

describe('the car round’s rules', () => {
  it('deals seven pairs and a decoy, and shows none of them', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const round = dealRound(seededRandom(seed), null);
        const copies = ALL_CARS.map((car) => round.deal.filter((other) => other === car).length);
        expect(copies.sort()).toEqual([1, 2, 2, 2, 2, 2, 2, 2]);
        expect(roundView(round)).toEqual(roundView({ ...TIDY, timeLeft: null }));
      }),
    );
  });

  it('refuses a square that is up, matched or not on the board', () => {
    const round = after(TIDY, call(1), call(2), call(3));
    for (const square of [3, 1, 0, 16, 4.5])
      expect('refused' in act(round, call(square))).toBeTrue();
  });

  it('is won by the seventh pair, which stops the clock', () => {
    expect(roundOutcome(after(TIDY, ...ALL_PAIRS.slice(0, -1)))).toBeNull();
    const view = roundView(after(TIDY, elapse(34_999), ...ALL_PAIRS, elapse(5000)));
    expect(view.outcome).toBe('won');
    expect(view.timeLeft).toBe(1);
    expect(view.cars.at(-1)).toEqual(ALL_CARS[2]);
  });

  it('is lost at zero, and takes no call after that', () => {
    const round = after(TIDY, elapse(35_000), ...ALL_PAIRS);
    expect(roundOutcome(round)).toBe('lost');
    expect(round.matched).toEqual([]);
  });

  it('keeps the clock between zero and its start, whatever time is reported', () => {
    fc.assert(
      fc.property(fc.array(fc.double()), (times) => {
        const { timeLeft } = after(TIDY, ...times.map(elapse));
        expect(timeLeft! >= 0 && timeLeft! <= 35_000).toBeTrue();
      }),
    );
  });

  it('allows five more seconds for each failure', () => {
    expect([0, 2].map((failures) => timeAllowed('standard', failures))).toEqual([35_000, 45_000]);
    expect(timeAllowed('double', 1)).toBe(75_000);
    expect(timeAllowed('off', 1)).toBeNull();
  });
});
