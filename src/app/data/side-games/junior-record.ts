import * as v from 'valibot';
import { sum } from '../../../engine/numbers';
import { THEME_IDS } from '../../../engine/side-games/junior-themes';
import { SIZES } from '../../../engine/side-games/pairs';
import { counted } from '../../../engine/wording';
import { StoredFormat } from '../storage/stored-format';
import { isWeek } from './weeks';

const schema = v.object({
  theme: v.picklist(THEME_IDS),
  size: v.picklist(SIZES),
  preview: v.boolean(),
  hint: v.boolean(),
  // A random mark for each finished round, so that a merge counts every round once.
  weeks: v.record(v.pipe(v.string(), v.check(isWeek)), v.array(v.string())),
});

export type JuniorRecord = v.InferOutput<typeof schema>;

export const JUNIOR: StoredFormat<JuniorRecord> = {
  name: 'junior',
  version: 1,
  schema,
  initial: { theme: 'farm', size: 8, preview: true, hint: true, weeks: {} },
};

export function withRounds(
  record: JuniorRecord,
  week: string,
  marks: readonly string[],
): JuniorRecord {
  const rounds = [...new Set([...(record.weeks[week] ?? []), ...marks])];
  return { ...record, weeks: { ...record.weeks, [week]: rounds } };
}

/** The rounds of both, with their options. */
export function mergeJunior(mine: JuniorRecord, theirs: JuniorRecord): JuniorRecord {
  return Object.entries(mine.weeks).reduce(
    (merged, [week, marks]) => withRounds(merged, week, marks),
    theirs,
  );
}

export function bests({ weeks }: JuniorRecord): { label: string; value: string }[] {
  const counts = Object.values(weeks).map((marks) => marks.length);
  if (!sum(counts)) return [];
  return [
    { label: 'Rounds finished', value: String(sum(counts)) },
    { label: 'Busiest week', value: counted(Math.max(...counts), 'round') },
  ];
}
