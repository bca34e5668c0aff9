import { daysBetween } from './calendar';

/** The calendar of past days goes back to this date. */
export const FIRST_DAY = '2026-12-01';

/** Puzzle ids, one a day from `start`, round and round until the next edition starts. */
export interface Edition {
  readonly start: string;
  readonly ids: readonly string[];
}

/** The editions come oldest first. The first also serves the dates before it. */
export function puzzleIdOn(editions: readonly Edition[], date: string): string {
  const { start, ids } = editions.filter((edition) => edition.start <= date).pop() ?? editions[0];
  return ids[((daysBetween(start, date) % ids.length) + ids.length) % ids.length];
}
