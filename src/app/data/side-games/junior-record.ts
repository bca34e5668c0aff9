import * as v from 'valibot';
import { sum } from '../../../engine/numbers';
import { SIZES, THEME_IDS } from '../../../engine/side-games/junior';
import { counted } from '../../../words/wording';
import { StoredFormat, listOf, recordOf } from '../storage/stored-format';

const schema = v.object({
  theme: v.picklist(THEME_IDS),
  size: v.picklist(SIZES),
  preview: v.boolean(),
  hint: v.boolean(),
  // A random mark for each finished round, so that a merge counts every round once.
  weeks: recordOf(v.pipe(v.string(), v.check(isWeek)), listOf(v.string())),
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
/** The Monday of the local week, as YYYY-MM-DD. */
export function weekOf(date: Date, weeksEarlier = 0): string {
  const sinceMonday = (date.getDay() + 6) % 7;
  const day = date.getDate() - sinceMonday - 7 * weeksEarlier;
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), day)).toISOString().slice(0, 10);
}

export function isWeek(text: string): boolean {
  const monday = new Date(`${text}T12:00`);
  return !Number.isNaN(monday.getTime()) && weekOf(monday) === text;
}

export function weekName(week: string, today: Date): string {
  if (week === weekOf(today)) return 'This week';
  if (week === weekOf(today, 1)) return 'Last week';
  return new Date(week).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
}
