import * as v from 'valibot';
import { CatalogueEntry } from '../../engine/library/catalogue';
import { Random } from '../../engine/random';
import { DIFFICULTIES } from '../../engine/rebus/puzzle';
import { StoredFormat } from './storage/stored-format';

/** Ids of the puzzles that have been dealt, the longest ago first. */
export const SEEN_PUZZLES: StoredFormat<readonly string[]> = {
  name: 'seen',
  version: 1,
  schema: v.array(v.string()),
  initial: [],
};

/** An unseen puzzle while there is one; after that, one seen longest ago. */
export function pickUnseen(
  ids: readonly string[],
  seen: readonly string[],
  random: Random,
): string {
  const [wanted, dealt] = [new Set(ids), new Set(seen)];
  const unseen = ids.filter((id) => !dealt.has(id));
  if (unseen.length) return random.pick(unseen);
  const stalest = seen.filter((id) => wanted.has(id));
  return random.pick(stalest.slice(0, Math.ceil(ids.length / 10)));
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

export function skipsAny(choice: PuzzleChoice): boolean {
  return (
    choice.childrenOnly || choice.skippedCategories.length + choice.skippedDifficulties.length > 0
  );
}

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
