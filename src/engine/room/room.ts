// A room is its list of entries. Any server that folds them with `withEntry` holds the same room.
import { GameRecord } from '../game/record';
import { ClockReading, Pause } from './protocol';
import { EMPTY_SEATING, Seating, SeatingEntry, isHostPresent, withSeatingEntry } from './seating';
import {
  Happenings,
  Series,
  SeriesEntry,
  Standing,
  recordIn,
  standingsOf,
  withSeriesEntry,
} from './series';

/** Of the stored entries. A change to their shape needs a migration, for rooms that are open. */
export const ROOM_FORMAT = 1;

export type Change =
  | { readonly type: 'opened'; readonly format: number; readonly key: string }
  | { readonly type: 'lobby' }
  /** Changes nothing. It is stored so that every server passes it on. */
  | { readonly type: 'clock'; readonly clock: ClockReading }
  | SeatingEntry
  | SeriesEntry;

/** `at` is in milliseconds since 1970. */
export type Entry = Change & { readonly at: number };

export interface Room extends Seating {
  /** How many entries made it. */
  readonly length: number;
  /** Counts the moves of play. A change of seats, a pause or a bonus round's tick is none. */
  readonly move: number;
  /** Null in the lobby. */
  readonly series: Series | null;
  /** The latest games before the one on the wall, for a device that missed their end. */
  readonly records: readonly GameRecord[];
  /** How the last series ended. */
  readonly standings: readonly Standing[];
}

const RECORDS_KEPT = 10;

export const NO_ROOM: Room = {
  ...EMPTY_SEATING,
  length: 0,
  move: 0,
  series: null,
  records: [],
  standings: [],
};

export function withEntry(before: Room, entry: Entry): { room: Room } & Happenings {
  const room = { ...before, length: before.length + 1 };
  const { series } = room;
  switch (entry.type) {
    case 'opened': {
      if (entry.format !== ROOM_FORMAT) throw new Error('This room was opened by a newer server.');
      const opener: SeatingEntry = { type: 'joined', key: entry.key, name: '' };
      return { room: { ...room, ...withSeatingEntry(room, opener, true) }, events: [] };
    }
    case 'joined':
    case 'named':
    case 'placed':
    case 'removed':
    case 'computer':
      return { room: { ...room, ...withSeatingEntry(room, entry, !series) }, events: [] };
    case 'clock':
      return { room, events: [], clock: entry.clock };
    case 'lobby': {
      const standings = series ? standingsOf(series) : room.standings;
      const seating = withSeatingEntry(room, { type: 'series-over' }, true);
      return { room: { ...afterGame(room), ...seating, series: null, standings }, events: [] };
    }
    default: {
      const { series: next, ...happenings } = withSeriesEntry(series, entry, room);
      const isMove = entry.type !== 'paused' && (entry.type !== 'bonus-acted' || !!entry.action);
      const moved =
        entry.type === 'dealt' ? afterGame(room) : { ...room, move: room.move + Number(isMove) };
      return { room: { ...moved, series: next }, ...happenings };
    }
  }
}

/** A host who has gone holds nobody up. */
export function pauseIn(room: Room, present: readonly number[]): Pause {
  return isHostPresent(room, present) ? (room.series?.pause ?? null) : null;
}

function afterGame(room: Room): Room {
  const record = room.series && recordIn(room.series);
  const records = record ? [...room.records, record].slice(-RECORDS_KEPT) : room.records;
  return { ...room, move: room.move + 1, records };
}
