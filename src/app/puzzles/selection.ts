import * as v from 'valibot';
import { Random } from '../shared/random';
import { StoredFormat } from '../shared/storage/local-storage.service';
import { CatalogueEntry } from './catalogue';

/** Ids of the puzzles that have been dealt, the longest ago first. */
export const SEEN_PUZZLES: StoredFormat<readonly string[]> = {
  name: 'seen',
  version: 1,
  schema: v.array(v.string()),
  initial: [],
};

/** An unseen puzzle while there is one; after that, one of those seen longest ago. */
export function pickPuzzle(
  entries: readonly Pick<CatalogueEntry, 'id'>[],
  seen: readonly string[],
  random: Random,
): string {
  const unseen = new Set(entries.map(({ id }) => id));
  const stalest = seen.filter((id) => unseen.delete(id));
  return random.pick(unseen.size ? [...unseen] : stalest.slice(0, Math.ceil(stalest.length / 10)));
}
