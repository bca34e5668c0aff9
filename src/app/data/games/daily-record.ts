import * as v from 'valibot';
import { DAY, Moment, dateAt, isDate } from '../../../engine/daily/calendar';
import { outcomeOf } from '../../../engine/game/state';
import { StoredFormat, listOf, numberWithin, wholeNumber } from '../storage/stored-format';
import {
  SAVED_GAME,
  SAVED_GAME_FROM_VERSION_1,
  SavedGame,
  continues,
  goesFurther,
  stateOf,
} from './saved-game';

/** One day's game. */
export interface Attempt {
  /** The date it counts for, however late it ends. */
  readonly date: string;
  readonly began: Moment;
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
  /** The last few days' whole games, the latest first, so that a clock that jumps loses none. */
  readonly attempts: readonly Attempt[];
  /** One for each date, oldest first. */
  readonly results: readonly DayResult[];
}

const ATTEMPTS_KEPT = 3;
/** A game played this recently is still in hand, whatever the date has become. */
const IN_HAND = DAY / 24;

const date = v.pipe(v.string(), v.check(isDate));
const count = wholeNumber();
const instant = wholeNumber(0, Date.UTC(9999, 0));
const began = v.object({ at: instant, offset: numberWithin(-24 * 60, 24 * 60) });

/** Version 1 kept one attempt, with the time of its last move beside its game. */
const ATTEMPT_FROM_VERSION_1 = v.pipe(
  v.looseObject({ touched: instant, saved: SAVED_GAME_FROM_VERSION_1 }),
  v.transform((old) => ({ ...old, saved: { ...old.saved, playedAt: old.touched } })),
);

export const DAILY: StoredFormat<DailyRecord> = {
  name: 'daily',
  version: 2,
  migrations: {
    1: v.pipe(
      v.object({
        latest: v.pipe(
          v.unknown(),
          v.transform((one): unknown => (one ? [one] : [])),
          listOf(ATTEMPT_FROM_VERSION_1),
        ),
        results: v.unknown(),
      }),
      v.transform(({ latest, results }) => ({ attempts: latest, results })),
    ),
  },
  schema: v.object({
    attempts: listOf(v.object({ date, began, saved: SAVED_GAME })),
    results: listOf(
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
  initial: { attempts: [], results: [] },
};

export function attemptOn({ attempts }: DailyRecord, day: string): Attempt | undefined {
  return attempts.find((attempt) => attempt.date === day);
}

export function resultOn({ results }: DailyRecord, day: string): DayResult | undefined {
  return results.find((result) => result.date === day);
}

/** The games that have been started, and neither finished nor left for over a day. */
export function unfinishedDailies(record: DailyRecord, now: Moment): Attempt[] {
  return record.attempts.filter(
    (attempt) =>
      !resultOn(record, attempt.date) &&
      playedWithin(attempt, now, attempt.date === dateAt(now) ? Infinity : DAY),
  );
}

/**
 * The date whose puzzle the page should show. It is today's, unless another day's game is in hand,
 * or is unfinished and `asked` for.
 */
export function dateDue(
  record: DailyRecord,
  now: Moment,
  { showing, asked }: { showing?: string; asked?: string | null },
): string {
  const unfinished = unfinishedDailies(record, now);
  const inHand = (attempt: Attempt): boolean => playedWithin(attempt, now, IN_HAND);
  const attempt =
    unfinished.find(({ date }) => date === asked) ??
    (showing ? record.attempts.filter(({ date }) => date === showing) : unfinished).find(inHand);
  return attempt?.date ?? dateAt(now);
}

/** Takes a day's game only if it carries on from the stored one, so no other tab can undo a move. */
export function withAttempt(record: DailyRecord, attempt: Attempt): DailyRecord {
  const known = attemptOn(record, attempt.date);
  if (known ? !continues(attempt.saved, known.saved) : resultOn(record, attempt.date))
    return record;
  const next = { ...attempt, began: known?.began ?? attempt.began };
  return {
    attempts: [next, ...record.attempts.filter((other) => other !== known)].slice(0, ATTEMPTS_KEPT),
    results: firstOfEachDay([...record.results, ...resultsOf(next)]),
  };
}

/** The union of two records. Where both have played a day, the first to finish stands. */
export function mergeDaily(mine: DailyRecord, theirs: DailyRecord): DailyRecord {
  const merged = { attempts: [], results: firstOfEachDay([...mine.results, ...theirs.results]) };
  const attempts = new Map<string, Attempt>();
  for (const attempt of [...mine.attempts, ...theirs.attempts]) {
    const [result, known] = [resultOn(merged, attempt.date), attempts.get(attempt.date)?.saved];
    const stands = !result || resultsOf(attempt)[0]?.id === result.id;
    const isAhead =
      !known ||
      (known.actions.length ? goesFurther(attempt.saved, known) : attempt.saved.actions.length > 0);
    if (stands && isAhead) attempts.set(attempt.date, attempt);
  }
  return { ...merged, attempts: [...attempts.values()] };
}

/** In either direction, since a clock can be set back. */
function playedWithin({ saved }: Attempt, now: Moment, milliseconds: number): boolean {
  return saved.actions.length > 0 && Math.abs(now.at - saved.playedAt) <= milliseconds;
}

/** One result, or none while the game goes on. */
function resultsOf({ date, began, saved }: Attempt): DayResult[] {
  const state = stateOf(saved);
  const outcome = outcomeOf(state);
  if (!outcome) return [];
  const score = { turns: state.turnsTaken, hints: state.hints.length, opened: state.matched };
  return [
    { id: saved.id, date, began, finished: saved.playedAt, solved: outcome === 'won', ...score },
  ];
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
