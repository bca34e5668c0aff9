import { Homework, gathered, isNews } from '../../../engine/packs/homework/homework';
import {
  PACKED_HOMEWORK,
  PackedHomework,
  packHomework,
  unpackHomework,
} from '../../../engine/packs/homework/packed-homework';
import { counted } from '../../../words/wording';
import { StoredFormat, listOf } from '../storage/stored-format';

/** In characters: a fifth of what a browser stores. */
export const HOMEWORK_SPACE = 1_000_000;

type Stored = readonly PackedHomework[];

/** The results that pupils have sent, one entry for each set, the latest first. */
export const HOMEWORK: StoredFormat<Stored> = {
  name: 'homework',
  version: 1,
  schema: listOf(PACKED_HOMEWORK),
  initial: [],
  asksToPersist: true,
};

/** Null if there is no space, since no result gives way to another. */
export function withResults(stored: Stored, added: readonly Homework[]): Stored | null {
  const all = gathered([...stored.map(unpackHomework), ...added]).map(packHomework);
  return JSON.stringify(all).length > HOMEWORK_SPACE ? null : all;
}

export function withoutResults(stored: Stored, { id, tries }: Homework): Stored {
  const gone = new Set(tries.map((one) => one.id));
  const left = (set: Homework): Homework =>
    set.id === id ? { ...set, tries: set.tries.filter((one) => !gone.has(one.id)) } : set;
  return gathered(stored.map(unpackHomework).map(left)).map(packHomework);
}

/** How many different tries in `sent` would add something to what is stored. */
export function countNews(stored: Stored, sent: readonly Homework[]): number {
  const held = new Map(stored.map(unpackHomework).map(({ id, tries }) => [id, tries]));
  return gathered(sent).flatMap((set) => {
    const known = new Map(held.get(set.id)?.map((one) => [one.id, one]));
    return set.tries.filter((one) => isNews(one, known.get(one.id)));
  }).length;
}

/** The file's sets are added while there is space. */
export function mergeHomework(here: Stored, file: Stored): Stored {
  const sets = file.map(unpackHomework);
  return (
    withResults(here, sets) ??
    sets.reduce((merged, set) => withResults(merged, [set]) ?? merged, here)
  );
}

export function homeworkLeftOut(merged: Stored, file: Stored): string | null {
  const count = countNews(merged, file.map(unpackHomework));
  return count ? `${counted(count, 'homework result')} for which there is no space` : null;
}
