import { seededRandom } from '../random';

/** A seed fixes the order of all the puzzles, so that a seeded evening has no repeats. */
export function seededPick<T>(entries: readonly T[], seed: string, game: number): T {
  return seededRandom('puzzles', seed).shuffle(entries)[game % entries.length];
}
