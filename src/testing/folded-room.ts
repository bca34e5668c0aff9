import { dueChange } from '../engine/room/due';
import { RoomKit } from '../engine/room/kit';
import { NO_PIECES, withPacked, withPieces } from '../engine/room/packed-pieces';
import { RoomRefusal } from '../engine/room/refusals';
import { changeFor } from '../engine/room/requests';
import { Change, Entry, NO_ROOM, ROOM_FORMAT, withEntry } from '../engine/room/room';
import { RecordView, RoomGameView, Told, updateFor } from '../engine/room/room-view';
import { OPENER } from '../engine/room/seating';
import { entryForJoining } from '../engine/room/seating-requests';
import { Happenings } from '../engine/room/series';
import { RoundEvent } from '../engine/rounds/round';

/** A room with no server or sockets, and what one device in it has been told. */
export class FoldedRoom {
  room = NO_ROOM;
  view: RoomGameView | null = null;
  events: RoundEvent[] = [];

  private readonly entries: Entry[] = [];
  private earlierRecords: RecordView[] = [];
  private held = NO_PIECES;
  private told: Told | null = null;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly kit: RoomKit) {
    this.make({ type: 'opened', format: ROOM_FORMAT, key: 'screen' });
  }

  get records() {
    return [...this.earlierRecords, ...(this.view?.record ? [this.view.record] : [])];
  }

  join(name: string) {
    this.make(entryForJoining(this.room, name, name));
    return this.room.members.at(-1)!;
  }

  /** Gives whether it was accepted. */
  ask(request: Parameters<typeof changeFor>[2], member = this.room.members[OPENER]) {
    const asking = { member, attendance: this.attendance, madeAt: Date.now() };
    return this.make(changeFor(this.room, asking, request, this.kit));
  }

  /** Everyone drops out, which stops a clock, and comes back to a room that is read afresh. */
  restart() {
    const due = dueChange(this.room, { present: [], unstaffed: false }, false, this.kit);
    if (due?.pause === 0) this.make(due.change);
    const read: Entry[] = JSON.parse(JSON.stringify(this.entries));
    this.room = read.reduce((room, entry) => withEntry(room, entry).room, NO_ROOM);
    [this.told, this.held, this.earlierRecords] = [null, NO_PIECES, []];
    this.tell({ events: [] });
  }

  close() {
    clearTimeout(this.timer);
  }

  private get attendance() {
    return { present: this.room.members.map(({ id }) => id), unstaffed: false };
  }

  private make(change: Change | RoomRefusal) {
    if ('refused' in change) return false;
    this.entries.push({ ...change, at: Date.now() });
    const { room, ...happenings } = withEntry(this.room, this.entries.at(-1)!);
    this.room = room;
    this.tell(happenings);
    return true;
  }

  /** Every move is cued at once, and nobody's time to answer runs out. */
  private tell(happenings: Happenings) {
    const { room, attendance, kit, view } = this;
    const now: Told = { room, attendance, pieces: new Map() };
    const update = updateFor(now, this.told, happenings, null, kit);
    this.told = now;
    const sameRound = update.game?.gameId === view?.gameId && update.game?.kind === view?.kind;
    this.held = withPacked(sameRound ? this.held : NO_PIECES, update);
    this.view = update.game && withPieces(update.game, this.held.pieces);
    this.events.push(...update.events);
    this.earlierRecords.push(...(update.records ?? []));
    this.close();
    const due = dueChange(room, attendance, true, kit);
    if (due && !due.timeTo) this.timer = setTimeout(() => this.make(due.change), due.pause);
  }
}
