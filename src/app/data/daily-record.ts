import * as v from 'valibot';
import { DAY, Moment, dateAt, isDate } from '../../engine/daily/calendar';
import { publicView } from '../../engine/game/view';
import { goesFurther } from './same-game';
import { SAVED_GAME, SavedGame, stateOf } from './saved-game';
import { StoredFormat, numberWithin, wholeNumber } from './storage/stored-format';

export interface Attempt {
  /** The date it counts for, however late it ends. */
  readonly date: string;
  readonly began: Moment;
  /** When it was last played. */
  readonly touched: number;
  readonly saved: SavedGame;
}

export interface DayResult {
  /** The id of the game. */
  readonly id: string;
  readonly date: string;
  readonly began: Moment;
  readonly finished: number;
  readonly solved: boolean;
  readonly turns: number;
  readonly hints: number;
  /** The squares that were matched. */
  readonly opened: readonly number[];
}

export interface DailyRecord {
  /** The only whole game kept. */
  readonly latest: Attempt | null;
  /** One for each date, oldest first. */
  readonly results: readonly DayResult[];
}

const date = v.pipe(v.string(), v.check(isDate));
const count = wholeNumber();
const instant = wholeNumber(0, Date.UTC(9999, 0));
const began = v.object({
  at: instant,
  offset: numberWithin(-24 * 60, 24 * 60),
});

export const DAILY: StoredFormat<DailyRecord> = {
  name: 'daily',
  version: 1,
  schema: v.object({
    latest: v.nullable(v.object({ date, began, touched: instant, saved: SAVED_GAME })),
    results: v.array(
      v.object({
        id: v.string(),
        date,
        began,
        finished: instant,
        solved: v.boolean(),
        turns: count,
        hints: count,
        opened: v.array(count),
      }),
    ),
  }),
  initial: { latest: null, results: [] },
};

export function resultOn({ results }: DailyRecord, day: string): DayResult | undefined {
  return results.find((result) => result.date === day);
}

/** The game that has been started, and neither finished nor left for over a day. */
export function underWay(record: DailyRecord, now: Moment): Attempt | null {
  const { latest } = record;
  return latest && isHalfPlayed(record, latest) && now.at - latest.touched <= DAY ? latest : null;
}

/** The date whose puzzle the player should see. */
export function dateDue(record: DailyRecord, now: Moment): string {
  return underWay(record, now)?.date ?? dateAt(now);
}

/** Takes a game only if it carries on from the stored one, so no other tab can undo a move. */
export function withProgress(record: DailyRecord, saved: SavedGame, at: number): DailyRecord {
  const { latest } = record;
  if (!latest || resultOn(record, latest.date) || !goesFurther(saved, latest.saved)) return record;
  const next = { ...latest, saved, touched: at };
  return { latest: next, results: firstOfEachDay([...record.results, ...resultsOf(next)]) };
}

/** The union of two records. Where both have played a day, the first to finish stands. */
export function mergeDaily(mine: DailyRecord, theirs: DailyRecord): DailyRecord {
  const merged = { latest: null, results: firstOfEachDay([...mine.results, ...theirs.results]) };
  const [own, other] = [mine.latest, theirs.latest].map((attempt) => {
    const result = attempt && resultOn(merged, attempt.date);
    return !result || resultsOf(attempt)[0]?.id === result.id ? attempt : null;
  });
  if (!own || !other) return { ...merged, latest: own ?? other };
  const replace =
    goesFurther(other.saved, own.saved) || (!isHalfPlayed(merged, own) && other.date >= own.date);
  return { ...merged, latest: replace ? other : own };
}

function isHalfPlayed(record: DailyRecord, attempt: Attempt): boolean {
  return attempt.saved.actions.length > 0 && !resultOn(record, attempt.date);
}

/** One result, or none while the game goes on. */
function resultsOf({ date, began, touched, saved }: Attempt): DayResult[] {
  const state = stateOf(saved);
  const { outcome, turnsTaken, hints } = publicView(state);
  if (!outcome) return [];
  const score = { turns: turnsTaken, hints: hints.length, opened: state.matched };
  return [{ id: saved.id, date, began, finished: touched, solved: outcome === 'won', ...score }];
}

function firstOfEachDay(results: readonly DayResult[]): DayResult[] {
  return [...results]
    .sort(
      (one, other) =>
        one.date.localeCompare(other.date) ||
        one.finished - other.finished ||
        one.id.localeCompare(other.id),
    )
    .filter((result, index, sorted) => result.date !== sorted[index - 1]?.date);
}
