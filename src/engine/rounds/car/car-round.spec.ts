import fc from 'fast-check';
import * as v from 'valibot';
import { EMPTY_KIT, applied, dealing } from '../../../testing/rounds';
import { seededRandom } from '../../random';
import { Clock, PAUSE } from '../clock';
import { CAR_ROUND, CarRound, CarState } from './car-round';
import { ALL_CARS, CARS } from './cars';

type Action = CarRound['action'];

const dealt = (clock: Clock = 'standard', failures = 0) =>
  CAR_ROUND.deal(dealing({ allowance: { clock, failures } }), []);

/** Pairs on 1–2, 3–4 and so on, with the decoy on 15. */
const READY: CarState = { ...dealt(), cars: ALL_CARS.flatMap((car) => [car, car]).slice(0, 15) };

const START: Action = { type: 'start' };
const call = (square: number): Action => ({ type: 'call', square });
const elapse = (milliseconds: number): Action => ({ type: 'elapse', milliseconds });
const ALL_PAIRS = [1, 2, 3, 4, 7, 8, 9, 10, 11, 12, 13, 14, 6, 5].map(call);

const after = (...actions: Action[]) => applied(CAR_ROUND, READY, ...actions);
const viewOf = (state: CarState) => CAR_ROUND.view(state, null, EMPTY_KIT)!;
const [WON, LOST] = [after(START, elapse(34_999), ...ALL_PAIRS), after(START, elapse(35_000))];

describe('the car round’s rules', () => {
  it('deal seven pairs and a decoy, and show none of them', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const deal = CAR_ROUND.deal(dealing({ chance: () => seededRandom(seed) }), []);
        const copies = ALL_CARS.map((car) => deal.cars.filter((other) => other === car).length);
        expect(copies.sort()).toEqual([1, 2, 2, 2, 2, 2, 2, 2]);
        expect(viewOf(CAR_ROUND.begin(deal))).toEqual(viewOf(READY));
      }),
    );
  });

  it('show a missed pair in its event, and then close both', () => {
    const step = CAR_ROUND.apply(after(START, call(1)), call(3));
    const shown = [1, 3].map((square) => ({ square, car: READY.cars[square - 1] }));
    expect(step).toEqual({ state: after(START), events: [{ type: 'missed', shown }] });
  });

  it('are won by the seventh pair, and pay its car', () => {
    const { cents } = CARS[ALL_CARS[2]];
    expect(CAR_ROUND.result(after(START, ...ALL_PAIRS.slice(0, -1)))).toBeNull();
    expect(CAR_ROUND.result(WON)).toEqual({ winner: 0, cents: [cents], carCents: cents });
    expect(viewOf(WON).outcome).toBe('won');
    expect(viewOf(WON).cars.at(-1)).toEqual(ALL_CARS[2]);
  });

  it('stop the clock at a win', () => {
    expect(CAR_ROUND.due!(WON, [])).toBeNull();
    expect(viewOf(WON).timeLeft).toBe(1);
  });

  it('are lost at zero, and pay nothing', () => {
    expect(viewOf(LOST).outcome).toBe('lost');
    expect(CAR_ROUND.result(LOST)).toEqual({ winner: null, cents: [0] });
  });

  const oneUp = [START, call(1), call(2), call(3)];
  const refusals: [string, Action[], string][] = [
    ['a square that is up', [...oneUp, call(3)], 'not-now'],
    ['a square that is matched', [...oneUp, call(1)], 'not-now'],
    ...[0, 16, 4.5].map((square): [string, Action[], string] => [
      `square ${square}`,
      [START, call(square)],
      'no-such-square',
    ]),
    ['a call before the start', [call(1)], 'not-now'],
    ['a call in a pause', [START, PAUSE, call(1)], 'not-now'],
    ['time in a pause', [START, PAUSE, elapse(1)], 'not-now'],
    ['another clock once begun', [START, PAUSE, { type: 'choose-clock', clock: 'off' }], 'not-now'],
    ['a call after a loss', [START, elapse(35_000), call(1)], 'round-over'],
    ['time after a win', [START, ...ALL_PAIRS, elapse(5000)], 'round-over'],
  ];
  for (const [what, actions, code] of refusals) {
    it(`refuse ${what}`, () => expect(() => after(...actions)).toThrowError(code));
  }

  it('take the time from no player', () => {
    expect([elapse(1), PAUSE].filter((one) => v.is(CAR_ROUND.schemas.intent, one))).toEqual([]);
  });

  it('keep the clock between zero and its start, whatever time a save reports', () => {
    fc.assert(
      fc.property(fc.array(fc.double()), (times) => {
        let state = after(START);
        for (const action of times.map(elapse)) {
          const isTaken = v.is(CAR_ROUND.schemas.action, action) && !CAR_ROUND.result(state);
          if (isTaken) state = applied(CAR_ROUND, state, action);
        }
        expect(state.timeLeft! >= 0 && state.timeLeft! <= 35_000).toBeTrue();
      }),
    );
  });

  it('ask for the time as the clock’s face changes, and only while it runs', () => {
    const due = (...actions: Action[]) => CAR_ROUND.due!(after(...actions), []);
    expect(due(START, elapse(300))).toEqual({ waitsFor: 'clock', tick: 700 });
    expect([due(), due(START, PAUSE)]).toEqual([null, null]);
  });

  it('allow five more seconds for each failure', () => {
    expect([0, 2].map((failures) => dealt('standard', failures).timeLeft)).toEqual([
      35_000, 45_000,
    ]);
    expect(dealt('double', 1).timeLeft).toBe(75_000);
    expect(dealt('off', 1).timeLeft).toBeNull();
  });

  it('keep those seconds when another clock is chosen', () => {
    const choice: Action = { type: 'choose-clock', clock: 'double' };
    expect(applied(CAR_ROUND, dealt('off', 1), choice).timeLeft).toBe(75_000);
  });

  it('read no deal that cannot be played out', () => {
    const deals = [
      READY,
      { ...READY, cars: READY.cars.slice(1) },
      { ...READY, matched: [1, 3] },
      { ...READY, matched: [1, 2], up: 2 },
    ];
    expect(deals.filter((deal) => v.is(CAR_ROUND.schemas.deal, deal))).toEqual([READY]);
  });
});
