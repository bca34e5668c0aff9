import * as v from 'valibot';
import { sum } from '../../../engine/numbers';
import { ShowReport } from '../../../engine/show/crowd/report';
import { counted } from '../../../words/wording';
import { StoredFormat, listOf, wholeNumber } from '../storage/stored-format';
import { MOMENT, packReport } from './packed-report';

/** In characters: a fifth of what a browser stores, which leaves the rest for packs and games. */
export const REPORTS_SPACE = 1_000_000;
/** Far more shows than one device ends while a room lasts. */
const DELETIONS_KEPT = 200;

/** All but `packed` is there so that a list of reports need unpack none. */
const keptReport = v.object({
  id: v.string(),
  at: MOMENT,
  title: v.string(),
  people: wholeNumber(),
  puzzles: wholeNumber(),
  packed: v.string(),
});

export type KeptReport = v.InferOutput<typeof keptReport>;

export interface StoredReports {
  /** The latest first. */
  readonly kept: readonly KeptReport[];
  /** Ids, the latest first. A room sends its report again at each reload, and these stay out. */
  readonly deleted: readonly string[];
}

export const REPORTS: StoredFormat<StoredReports> = {
  name: 'reports',
  version: 2,
  // Version 2 may have words and meanings inside `packed`.
  migrations: { 1: v.unknown() },
  schema: v.object({ kept: listOf(keptReport), deleted: listOf(v.string()) }),
  initial: { kept: [], deleted: [] },
  asksToPersist: true,
};

export function toKept(report: ShowReport): KeptReport {
  const { id, at, title, people, puzzles } = report;
  const packed = packReport(report);
  return { id, at, title, people: people.length, puzzles: puzzles.length, packed };
}

export function spaceUsed(kept: readonly KeptReport[]): number {
  return sum(kept.map(({ packed }) => packed.length));
}

/** It replaces one with its id. Null if there is no space, since no other report gives way. */
export function withReport(stored: StoredReports, report: KeptReport): StoredReports | null {
  const kept = [report, ...stored.kept.filter(({ id }) => id !== report.id)];
  if (spaceUsed(kept) > REPORTS_SPACE) return null;
  return {
    kept: kept.sort((one, other) => other.at - one.at),
    deleted: stored.deleted.filter((id) => id !== report.id),
  };
}

export function withoutReport({ kept, deleted }: StoredReports, id: string): StoredReports {
  return {
    kept: kept.filter((report) => report.id !== id),
    deleted: [...new Set([id, ...deleted])].slice(0, DELETIONS_KEPT),
  };
}

/** The file's are added while there is space. Of two with one id, the longer is the later. */
export function mergeReports(here: StoredReports, file: StoredReports): StoredReports {
  const { kept, deleted } = file.kept.reduce(
    (merged, report) => (holds(merged, report) ? merged : (withReport(merged, report) ?? merged)),
    here,
  );
  const gone = [...new Set([...deleted, ...file.deleted])].filter(
    (id) => !kept.some((report) => report.id === id),
  );
  return { kept, deleted: gone.slice(0, DELETIONS_KEPT) };
}

export function reportsLeftOut(merged: StoredReports, file: StoredReports): string | null {
  const { length } = file.kept.filter((report) => !holds(merged, report));
  return length ? `${counted(length, 'show report')} for which Records has no space` : null;
}

function holds({ kept }: StoredReports, report: KeptReport): boolean {
  return kept.some(({ id, puzzles }) => id === report.id && puzzles >= report.puzzles);
}
