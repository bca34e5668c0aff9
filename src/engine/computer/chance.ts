import { Random } from '../random';

const STEPS = 1_000_000;

/** A number from 0 up to, but not including, 1. */
export function roll(random: Random): number {
  return random.below(STEPS) / STEPS;
}
