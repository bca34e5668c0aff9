// Time reaches a round as actions, so a save replays with no clock.
import * as v from 'valibot';

export const CLOCKS = ['standard', 'double', 'off'] as const;
export type Clock = (typeof CLOCKS)[number];

/** What settles the time that a bonus round is given. */
export interface Allowance {
  readonly clock: Clock;
  /** Car rounds lost since the last win. */
  readonly failures: number;
}

/** Milliseconds; null with the clock off. */
export const TIME_LEFT = v.nullable(v.pipe(v.number(), v.minValue(0)));

export const CHOOSE_CLOCK = v.object({
  type: v.literal('choose-clock'),
  clock: v.picklist(CLOCKS),
});

export type ClockChoice = v.InferOutput<typeof CHOOSE_CLOCK>;

/** Only whoever keeps the time makes these. */
export const CLOCK_ACTION = v.variant('type', [
  v.object({ type: v.literal('elapse'), milliseconds: v.pipe(v.number(), v.minValue(0)) }),
  v.object({ type: v.literal('pause') }),
]);
export type ClockAction = v.InferOutput<typeof CLOCK_ACTION>;

export const PAUSE: ClockAction = { type: 'pause' };

const SECOND = 1000;

/** Milliseconds until a clock face changes. */
export function untilNextSecond(timeLeft: number | null): number | null {
  return timeLeft === null ? null : timeLeft % SECOND || SECOND;
}
