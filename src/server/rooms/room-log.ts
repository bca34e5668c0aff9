import { RoomRefusal } from '../../engine/room/protocol';
import { Change, Entry, NO_ROOM, ROOM_FORMAT, Room, withEntry } from '../../engine/room/room';
import { Happenings } from '../../engine/room/series';
import { lackOfSpace } from '../../engine/room/space';
import { RoomStore, stored } from './store';

export const NO_SUCH_ROOM: RoomRefusal = {
  refused:
    'There is no room with that code. Check it, or ask for a new one: a room closes after a day with no play.',
  cause: 'no-room',
};

/** With no cause, so that a device keeps its place and tries again. */
const NEWER_ROOM: RoomRefusal = {
  refused: 'This room was opened by a newer server. Ask whoever runs this one to update it.',
};

/** This server's copy of one room's entries. Nothing is shown or acknowledged before it is stored. */
export class RoomLog {
  room = NO_ROOM;
  /** The last entry as JSON. */
  private last = '';

  constructor(
    private readonly code: string,
    private readonly store: RoomStore,
    /** Given null when the room has been read afresh, and may not follow from what it was. */
    private readonly changed: (happenings: Happenings | null) => void,
  ) {}

  /** Takes in what other servers have stored. Resolves with a refusal if the room cannot be had. */
  async catchUp(): Promise<RoomRefusal | null> {
    if (this.room.length) {
      // The last entry is read again, since a Redis that does not sync each write can lose it.
      const [last, ...news] = await stored(this.store.read(this.code, this.room.length - 1));
      if (JSON.stringify(last) === this.last) {
        for (const entry of news) this.changed(this.take(entry));
        return null;
      }
    }
    return this.readAfresh();
  }

  /** If another server got there first, `decide` is asked again about the room as it then stands. */
  async append(decide: (room: Room) => Change | RoomRefusal): Promise<RoomRefusal | null> {
    for (;;) {
      const { length } = this.room;
      const change = decide(this.room);
      if ('refused' in change) return change;
      const full = lackOfSpace(this.room, change);
      if (full) return full;
      const entry: Entry = { ...change, at: Date.now() };
      // Folded first: an entry that cannot be must never be stored.
      const folded = withEntry(this.room, entry);
      if (await stored(this.store.append(this.code, length, entry))) {
        this.changed(this.take(entry, folded));
        return null;
      }
      const missing = await this.catchUp();
      if (missing) return missing;
    }
  }

  private async readAfresh(): Promise<RoomRefusal | null> {
    const entries = await stored(this.store.read(this.code, 0));
    const first = entries.at(0);
    if (first?.type !== 'opened') return NO_SUCH_ROOM;
    if (first.format > ROOM_FORMAT) return NEWER_ROOM;
    this.room = NO_ROOM;
    for (const entry of entries) this.take(entry);
    this.changed(null);
    return null;
  }

  private take(entry: Entry, { room, ...happenings } = withEntry(this.room, entry)): Happenings {
    this.room = room;
    this.last = JSON.stringify(entry);
    return happenings;
  }
}
