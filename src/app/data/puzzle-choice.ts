import * as v from 'valibot';
import { CHOICE, PuzzleChoice } from '../../engine/library/choice';
import { StoredFormat, listOf } from './storage/stored-format';

/** Ids of the puzzles that have been dealt, the longest ago first. */
export const SEEN_PUZZLES: StoredFormat<readonly string[]> = {
  name: 'seen',
  version: 1,
  schema: listOf(v.string()),
  initial: [],
};

/** What only the file has comes first, so that what was latest here is still latest. */
export function mergeSeen(here: readonly string[], file: readonly string[]): string[] {
  const known = new Set(here);
  return [...new Set(file.filter((id) => !known.has(id))), ...here];
}

export const PUZZLE_CHOICE: StoredFormat<PuzzleChoice> = {
  name: 'choice',
  version: 1,
  schema: CHOICE,
  initial: { skippedCategories: [], skippedDifficulties: [], childrenOnly: false },
};
