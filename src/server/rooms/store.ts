import { Entry } from '../../engine/room/room';

/** Milliseconds after its last entry that a room is deleted. */
export const ROOM_LIFETIME = 24 * 60 * 60 * 1000;

/** Keeps each room's list of entries. Every method rejects while the store is failing. */
export interface RoomStore {
  /** Called when another server has changed a room, or who is in it. */
  onChange?: (code: string) => void;
  /** The entries from this index on. None for a room that is not there. */
  read(code: string, from: number): Promise<Entry[]>;
  /** Resolves once the entry is safe; with false, and no change, unless the list had this length. */
  append(code: string, length: number, entry: Entry): Promise<boolean>;
  /** Says which members this server has connected, and gives those that other servers have. */
  attend(code: string, members: readonly number[], changed: boolean): Promise<number[]>;
  /** Resolves if the store can be written. */
  check(): Promise<void>;
  close(): Promise<void>;
}

/** The store failed, which is no fault of the room or the request. */
export class StoreFailure extends Error {}

export async function stored<T>(work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (cause) {
    throw new StoreFailure((cause as Error).message, { cause });
  }
}
