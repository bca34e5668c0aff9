import { Entry } from '../../engine/room/room';

/** Milliseconds after its last entry that a room is deleted. */
export const ROOM_LIFETIME = 24 * 60 * 60 * 1000;

/** A server that has not spoken for its members for this long has died, and they are away. */
export const ATTENDANCE_LASTS = 12_000;

/** Keeps each room's list of entries. Every method rejects while the store is failing. */
export interface RoomStore {
  /** Called when another server has changed a room, or who is in it. */
  onChange?: (code: string) => void;
  /** Milliseconds since 1970, by the one clock that all of this store's servers follow. */
  now(): number;
  /**
   * The entries from this index on, up to the `most` that are wanted. None for a room that is not
   * there. May throw `DamagedRoom`.
   */
  read(code: string, from: number, most?: number): Promise<Entry[]>;
  /**
   * Resolves once the entry is safe; with false, and no change, unless the list had this length.
   * A room's bytes count against the `account` that came with its first entry. May throw `NoSpace`
   * or `UnknownOutcome`. An `attachment` is stored, counted and deleted with its entry, but is not
   * read with it.
   */
  append(
    code: string,
    length: number,
    entry: Entry,
    account?: string,
    attachment?: string,
  ): Promise<boolean>;
  /** Of the entry at this index. May throw `DamagedRoom`. */
  attachment(code: string, index: number): Promise<string>;
  /** Says which members this server has connected, and gives those that other servers have. */
  attend(code: string, members: readonly number[], changed: boolean): Promise<number[]>;
  /** Resolves if the store can be written. */
  check(): Promise<void>;
  close(): Promise<void>;
}

/** The store failed, which is no fault of the room or the request. */
export class StoreFailure extends Error {}

/** A write was sent and not answered, so it may have been made. */
export class UnknownOutcome extends StoreFailure {}

/** The store works, but this account or the whole server has used its share of it. */
export class NoSpace extends StoreFailure {
  constructor(readonly scope: 'account' | 'server') {
    super(`The ${scope} has no space left.`);
  }
}

/** One room's entries are not as they were stored. The store and its other rooms are sound. */
export class DamagedRoom extends Error {
  constructor(
    readonly code: string,
    what: string,
  ) {
    super(`room ${code} is damaged, and cannot go on: ${what}.`);
  }
}

export async function stored<T>(work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (cause) {
    if (cause instanceof StoreFailure || cause instanceof DamagedRoom) throw cause;
    throw new StoreFailure((cause as Error).message, { cause });
  }
}
