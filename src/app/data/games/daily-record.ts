import * as v from 'valibot';
import { DAY, FIRST_DAY, LocalTime, dateAt, isDate } from '../../../engine/daily';
import { outcomeOf } from '../../../engine/rounds/wall/state';
import { StoredFormat, listOf, numberWithin, wholeNumber } from '../storage/stored-format';
import {
  SAVED_GAME,
  SAVED_GAME_FROM_VERSION_1,
  SavedGame,
  continues,
  goesFurther,
  stateOf,
} from './saved-show';

/** One day's game. */
export interface Attempt {
  /** The date it counts for, however late it ends. */
  readonly date: string;
  readonly began: LocalTime;
  readonly saved: SavedGame;
  /** Played from the calendar after its day, so it is no part of a streak. */
  readonly late?: boolean;
}

export interface DayResult {
  /** The id of the game. */
  readonly id: string;
  readonly date: string;
  readonly began: LocalTime;
  readonly finished: number;
  readonly solved: boolean;
  readonly turns: number;
  readonly hints: number;
  /** The squares that were matched. */
  readonly opened: readonly number[];
  readonly late?: boolean;
  /** Absent until the result has been on the daily's page with its puzzle in hand. */
  readonly par?: number;
}

export interface DailyRecord {
  /** Every unfinished game and the last few days', the latest first. */
  readonly attempts: readonly Attempt[];
  /** One for each date, oldest first. */
  readonly results: readonly DayResult[];
  /** Whose device this is, once they have said. */
  readonly owner?: string;
}

/** Who plays the daily until the owner gives a name. */
export const UNNAMED = 'Player 1';

/** So many days keep their board once it is finished. Past days never push today's out. */
const BOARDS_KEPT = 3;
/** A game played this recently is still in hand, whatever the date has become. */
const IN_HAND = DAY / 24;

const date = v.pipe(v.string(), v.check(isDate));
const count = wholeNumber();
const late = v.optional(v.boolean());
const instant = wholeNumber(0, Date.UTC(9999, 0));
const began = v.object({ at: instant, offset: numberWithin(-24 * 60, 24 * 60) });

/** Version 1 kept one attempt, with the time of its last move beside its game. */
const ATTEMPT_FROM_VERSION_1 = v.pipe(
  v.looseObject({ touched: instant, saved: SAVED_GAME_FROM_VERSION_1 }),
  v.transform((old) => ({ ...old, saved: { ...old.saved, playedAt: old.touched } })),
);

export const DAILY: StoredFormat<DailyRecord> = {
  name: 'daily',
  version: 3,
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
    // Version 2 differs only in that every hint is text.
    2: v.unknown(),
  },
  schema: v.object({
    attempts: listOf(v.object({ date, began, saved: SAVED_GAME, late })),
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
        late,
        par: v.optional(count),
      }),
    ),
    owner: v.optional(v.string()),
  }),
  initial: { attempts: [], results: [] },
};

export function attemptOn({ attempts }: DailyRecord, day: string): Attempt | undefined {
  return attempts.find((attempt) => attempt.date === day);
}

export function resultOn({ results }: DailyRecord, day: string): DayResult | undefined {
  return results.find((result) => result.date === day);
}

/** Today, a day on the calendar before it, or one that was begun before the clock went back. */
export function canOpen(record: DailyRecord, now: LocalTime, day: string): boolean {
  const today = dateAt(now);
  const isPast = isDate(day) && day >= FIRST_DAY && day < today;
  return day === today || isPast || !!attemptOn(record, day) || !!resultOn(record, day);
}

/** The games that have been started, and neither finished nor left for over a day. */
export function unfinishedDailies(record: DailyRecord, now: LocalTime): Attempt[] {
  return record.attempts.filter(
    (attempt) =>
      !resultOn(record, attempt.date) &&
      playedWithin(attempt, now, attempt.date === dateAt(now) ? Infinity : DAY),
  );
}

/**
 * The date whose puzzle the page should show. It is today's, unless another day is `asked` for, or
 * a game that has run past midnight is in hand.
 */
export function dateDue(
  record: DailyRecord,
  now: LocalTime,
  { showing, asked }: { showing?: string; asked?: string | null },
): string {
  if (asked && canOpen(record, now, asked)) return asked;
  const candidates = showing
    ? record.attempts.filter(({ date }) => date === showing)
    : unfinishedDailies(record, now);
  const inHand = candidates.find((attempt) => !attempt.late && playedWithin(attempt, now, IN_HAND));
  return inHand?.date ?? dateAt(now);
}

/** Takes a day's game only if it carries on from the stored one, so no other tab can undo a move. */
export function withAttempt(record: DailyRecord, attempt: Attempt): DailyRecord {
  const known = attemptOn(record, attempt.date);
  if (known ? !continues(attempt.saved, known.saved) : resultOn(record, attempt.date))
    return record;
  const next: Attempt = {
    ...attempt,
    began: known?.began ?? attempt.began,
    ...(isLate(attempt, known) && { late: true }),
  };
  const all = [next, ...record.attempts.filter((other) => other !== known)];
  const isUnderWay = ({ date, saved }: Attempt): boolean =>
    saved.actions.length > 0 && !resultOn(record, date);
  const recent = all.filter(({ late }) => !late).slice(0, BOARDS_KEPT);
  return {
    ...record,
    attempts: all.filter((one) => one === next || recent.includes(one) || isUnderWay(one)),
    results: firstOfEachDay([...record.results, ...resultsOf(next)]),
  };
}

/** A par that has been shown stands, even if the puzzle is drawn differently later. */
export function withPar(record: DailyRecord, day: string, par: number): DailyRecord {
  const results = record.results.map((result) =>
    result.date === day ? { par, ...result } : result,
  );
  return { ...record, results };
}

/** Names the owner, in the games that are stored whole too. */
export function withOwner(record: DailyRecord, owner: string): DailyRecord {
  const attempts = record.attempts.map(({ saved, ...attempt }) => ({
    ...attempt,
    saved: { ...saved, link: { ...saved.link, players: [owner] } },
  }));
  return { ...record, attempts, owner };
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
  const owner = mine.owner ?? theirs.owner;
  return { ...merged, attempts: [...attempts.values()], ...(owner && { owner }) };
}

/** Whether a game was opened after its day, or taken up again after its day once it had lapsed. */
function isLate({ date, began, saved }: Attempt, known?: Attempt): boolean {
  if (!known) return dateAt(began) > date;
  const grace = known.saved.actions.length ? DAY : IN_HAND;
  const lapsed = saved.playedAt - known.saved.playedAt > grace;
  return !!known.late || (lapsed && dateAt({ ...began, at: saved.playedAt }) > date);
}

/** In either direction, since a clock can be set back. */
function playedWithin({ saved }: Attempt, now: LocalTime, milliseconds: number): boolean {
  return saved.actions.length > 0 && Math.abs(now.at - saved.playedAt) <= milliseconds;
}

/** One result, or none while the game goes on. */
function resultsOf({ date, began, saved, late }: Attempt): DayResult[] {
  const state = stateOf(saved);
  const outcome = outcomeOf(state);
  if (!outcome) return [];
  const score = { turns: state.turnsTaken, hints: state.hints.length, opened: state.matched };
  const when = { date, began, finished: saved.playedAt, ...(late && { late }) };
  return [{ id: saved.id, ...when, solved: outcome === 'won', ...score }];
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
