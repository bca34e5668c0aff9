import { ROOM_LIMITS, RoomRefusal } from '../../engine/room/protocol';
import { Change, Entry, NO_ROOM, Room, withEntry } from '../../engine/room/room';
import { Happenings } from '../../engine/room/series';
import { RoomStore } from './store';

export const NO_SUCH_ROOM: RoomRefusal = {
  refused:
    'There is no room with that code. Check it, or ask for a new one: a room closes after a day with no play.',
  cause: 'no-room',
};

const WORN_OUT: RoomRefusal = {
  refused: 'This room has had all the moves it can hold. Open a new one.',
};

/** The store failed, which is no fault of the room or the request. */
export class StoreFailure extends Error {}

/** This server's copy of one room's entries. Nothing is shown or acknowledged before it is stored. */
export class RoomLog {
  room = NO_ROOM;

  constructor(
    private readonly code: string,
    private readonly store: RoomStore,
    private readonly changed: (happenings: Happenings) => void,
  ) {}

  /** Takes in what other servers have stored. Resolves with false if the store lacks the room. */
  async catchUp(): Promise<boolean> {
    const { length } = this.room;
    // The last entry is read again, to see that the store still has it.
    const entries = await stored(this.store.read(this.code, Math.max(0, length - 1)));
    for (const entry of entries.slice(length ? 1 : 0)) this.take(entry);
    return entries.length > 0;
  }

  /** If another server got there first, `decide` is asked again about the room as it then stands. */
  async append(decide: (room: Room) => Change | RoomRefusal): Promise<RoomRefusal | null> {
    for (;;) {
      const { length } = this.room;
      const change = length < ROOM_LIMITS.entries ? decide(this.room) : WORN_OUT;
      if ('refused' in change) return change;
      const entry: Entry = { ...change, at: Date.now() };
      // Folded first: an entry that cannot be must never be stored.
      const { room, ...happenings } = withEntry(this.room, entry);
      if (await stored(this.store.append(this.code, length, entry))) {
        this.room = room;
        this.changed(happenings);
        return null;
      }
      if (!(await this.catchUp())) return NO_SUCH_ROOM;
    }
  }

  private take(entry: Entry): void {
    const { room, ...happenings } = withEntry(this.room, entry);
    this.room = room;
    this.changed(happenings);
  }
}

export async function stored<T>(work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (cause) {
    throw new StoreFailure((cause as Error).message, { cause });
  }
}
