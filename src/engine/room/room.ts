// A room is its list of entries. Any server that folds them with `withEntry` holds the same room.
import { EarlierEntry, upToDate } from './earlier-formats';
import { ClockReading, Pause } from './protocol';
import { Run, Score, withNewcomers, withoutComputer } from './runs';
import {
  EMPTY_SEATING,
  Seating,
  SeatingEntry,
  backInLobby,
  isHostPresent,
  teamsIn,
  withSeatingEntry,
} from './seating';
import {
  Happenings,
  FinishedGame,
  Series,
  SeriesEntry,
  finishedGameIn,
  runOf,
  scoresOf,
  shownBy,
  withSeating,
  withSeriesEntry,
} from './series';
import { ChoiceEntry, Choices, bytesIn, withChoice } from './set-up';

/** Of the stored entries. Every earlier version is read too, for rooms that are open. */
export const ROOM_FORMAT = 3;

export type Change =
  | { readonly type: 'opened'; readonly format: number; readonly key: string }
  | { readonly type: 'lobby' }
  /** Changes nothing. It is stored so that every server passes it on. */
  | { readonly type: 'clock'; readonly clock: ClockReading }
  | SeatingEntry
  | ChoiceEntry
  | SeriesEntry;

/** `at` is in milliseconds since 1970. */
export type Entry = (Change | EarlierEntry) & { readonly at: number };

export interface Room extends Seating, Choices {
  /** How many entries made it, and their size as JSON. */
  readonly length: number;
  readonly bytes: number;
  /** Counts the moves of play. A change of seats, a pause or a clock's tick is none. */
  readonly move: number;
  /** Null in the lobby. */
  readonly series: Series | null;
  /** The latest games before the one on the wall, for a device that missed their end. */
  readonly results: readonly FinishedGame[];
  /** How the last series ended. */
  readonly standings: readonly Score[];
  /** At most one for each pack, and one for the library. */
  readonly runs: readonly Run[];
  /** Ids of the puzzles that earlier series showed. */
  readonly shown: readonly string[];
}

/** More than a day's play. */
const RESULTS_KEPT = 200;

export const NO_ROOM: Room = {
  ...EMPTY_SEATING,
  setUp: null,
  packs: [],
  length: 0,
  bytes: 0,
  move: 0,
  series: null,
  results: [],
  standings: [],
  runs: [],
  shown: [],
};

export function withEntry(before: Room, entry: Entry): { room: Room } & Happenings {
  const room = { ...before, length: before.length + 1, bytes: before.bytes + bytesIn(entry) };
  switch (entry.type) {
    case 'opened':
      if (entry.format > ROOM_FORMAT) throw new Error('This room was opened by a newer server.');
      return { room: reseated(room, { type: 'joined', key: entry.key, name: '' }), events: [] };
    case 'joined':
    case 'named':
    case 'renamed':
    case 'placed':
    case 'removed':
    case 'readmitted':
    case 'returned':
    case 'locked':
    case 'computer':
      return { room: reseated(room, entry), events: [] };
    case 'set-up':
    case 'pack-part':
      return { room: { ...room, ...withChoice(room, entry) }, events: [] };
    case 'clock':
      return { room, events: [], clock: entry.clock };
    case 'lobby':
      return { room: inLobby(room), events: [] };
    default:
      return played(...upToDate(room, entry), entry.at);
  }
}

/** A host who has gone holds nobody up. */
export function pauseIn(room: Room, present: readonly number[]): Pause {
  return isHostPresent(room, present) ? (room.series?.pause ?? null) : null;
}

function reseated(before: Room, entry: SeatingEntry): Room {
  const room = withSeatingEntry(before, entry, !before.series);
  if (room.series) return { ...room, series: withSeating(room.series, room, entry) };
  const runs = room.runs.map((run) =>
    entry.type === 'computer' && !entry.level
      ? withoutComputer(run, teamsIn(before), entry.seat)
      : withNewcomers(run, teamsIn(room)),
  );
  return runs.every((run, index) => run === room.runs[index]) ? room : { ...room, runs };
}

function played(room: Room, entry: SeriesEntry, at: number): { room: Room } & Happenings {
  const { series, moved = false, ...happenings } = withSeriesEntry(room.series, entry, at, room);
  const next =
    entry.type === 'dealt' ? afterGame(room) : { ...room, move: room.move + Number(moved) };
  return { room: { ...next, series }, ...happenings };
}

function inLobby(room: Room): Room {
  const { series } = room;
  if (!series) return afterGame(room);
  const pack = room.setUp?.pack ?? null;
  const run = runOf(series, pack);
  return backInLobby({
    ...afterGame(room),
    series: null,
    standings: scoresOf(series),
    runs: [...room.runs.filter((other) => other.pack !== pack), ...(run ? [run] : [])],
    shown: [...room.shown, ...shownBy(series)],
  });
}

function afterGame(room: Room): Room {
  const result = room.series && finishedGameIn(room.series);
  const results = result ? [...room.results, result].slice(-RESULTS_KEPT) : room.results;
  return { ...room, move: room.move + 1, results };
}
