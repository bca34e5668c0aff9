import * as v from 'valibot';
import { Random } from '../shared/random';
import { StoredFormat } from '../shared/storage/local-storage.service';
import { CatalogueEntry } from './catalogue';
import { DIFFICULTIES } from './puzzle';

/** Ids of the puzzles that have been dealt, the longest ago first. */
export const SEEN_PUZZLES: StoredFormat<readonly string[]> = {
  name: 'seen',
  version: 1,
  schema: v.array(v.string()),
  initial: [],
};

/** An unseen puzzle while there is one, `atHand` if possible; after that, one of those seen longest ago. */
export function pickUnseen<T extends { id: string }>(
  entries: readonly T[],
  seen: readonly string[],
  random: Random,
  atHand: (entry: T) => boolean = () => false,
): T {
  const order = new Map(seen.map((id, index) => [id, index]));
  const when = ({ id }: T): number => order.get(id) ?? -1;
  const unseen = entries.filter((entry) => when(entry) < 0);
  if (unseen.length) return unseen.find(atHand) ?? random.pick(unseen);
  const stalest = [...entries].sort((one, other) => when(one) - when(other));
  return random.pick(stalest.slice(0, Math.ceil(entries.length / 10)));
}

const choice = v.object({
  skippedCategories: v.array(v.string()),
  skippedDifficulties: v.array(v.picklist(DIFFICULTIES)),
  childrenOnly: v.boolean(),
});

/** Kept as what is left out, so that a category added later is in. */
export type PuzzleChoice = v.InferOutput<typeof choice>;

export const PUZZLE_CHOICE: StoredFormat<PuzzleChoice> = {
  name: 'choice',
  version: 1,
  schema: choice,
  initial: { skippedCategories: [], skippedDifficulties: [], childrenOnly: false },
};

export function chosenFrom(
  catalogue: readonly CatalogueEntry[],
  { skippedCategories, skippedDifficulties, childrenOnly }: PuzzleChoice,
): CatalogueEntry[] {
  return catalogue.filter(
    ({ category, difficulty, forChildren }) =>
      !skippedCategories.includes(category) &&
      !skippedDifficulties.includes(difficulty) &&
      (forChildren || !childrenOnly),
  );
}
