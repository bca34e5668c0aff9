import { DueChange, dueChange } from '../../engine/room/due';
import { Accepted, RoomRefusal, RoomRequest, STALE } from '../../engine/room/protocol';
import { answerFor, changeFor } from '../../engine/room/requests';
import { Room } from '../../engine/room/room';
import { Attendance, RoomUpdate, Told, updateFor } from '../../engine/room/room-view';
import { OPENER, entryForJoining, memberWith, standIn } from '../../engine/room/seating';
import { Happenings } from '../../engine/room/series';
import { Studio } from '../../engine/room/studio';
import { Device, DeviceSocket } from './device';
import { NO_SUCH_ROOM, RoomLog } from './room-log';
import { RoomStore, StoreFailure, stored } from './store';

/** What a room needs of the server round it. */
export interface Venue {
  readonly store: RoomStore;
  readonly studio: Studio;
  /** Milliseconds that the opener may be away before someone stands in. */
  readonly openerGrace: number;
  /** Multiplies the waits of computers and clocks. */
  readonly pace: number;
  broadcast(code: string, update: RoomUpdate): void;
  /** For work that nobody is waiting on. */
  report(error: unknown): void;
}

const NOTHING: Happenings = { events: [] };
const NO_PLACE: RoomRefusal = { refused: 'You are not in this room.', cause: 'no-place' };
/** Milliseconds before a due change that could not be stored is tried again. */
const RETRY = 1000;

/** A room that has devices on this server. It does one thing at a time, in the order asked. */
export class LiveRoom {
  private readonly log: RoomLog;
  private readonly devices = new Map<DeviceSocket, Device>();
  private work: Promise<unknown> = Promise.resolve();
  private tasks = 0;
  private attendance: Attendance = { present: [], runner: OPENER };
  private openerSeenAt = Date.now();
  private told: Told | null = null;
  private refreshing = false;
  /** Whether other servers know who is connected to this one. */
  private announced = true;
  private cuedMove = -1;
  private timer: NodeJS.Timeout | null = null;

  constructor(
    readonly code: string,
    private readonly venue: Venue,
    /** Called when it has no device and no work left. */
    private readonly emptied: () => void,
  ) {
    this.log = new RoomLog(code, venue.store, (happenings) => this.tell(happenings));
  }

  /** Resolves once all that was asked has been done. */
  finished(): Promise<unknown> {
    return this.work;
  }

  /** Gives the member's id. With a name, a key that has no place joins. */
  enter(socket: DeviceSocket, key: string, name?: string): Promise<number | RoomRefusal> {
    return this.inTurn(async () => {
      const missing = await this.log.catchUp();
      if (missing) return missing;
      const refusal = await this.log.append((room) => {
        if (memberWith(room, key)) return STALE;
        return name === undefined ? NO_PLACE : entryForJoining(room, key, name);
      });
      const member = memberWith(this.log.room, key);
      if (!member) return refusal ?? NO_PLACE;
      this.announced = false;
      await this.takeAttendance(key);
      this.admit(new Device(socket, key));
      if (socket.disconnected) this.leave(socket);
      return member.id;
    });
  }

  leave(socket: DeviceSocket): void {
    if (!this.devices.delete(socket)) return;
    this.announced = false;
    this.refresh();
  }

  request(socket: DeviceSocket, request: RoomRequest): Promise<Accepted | RoomRefusal> {
    const device = this.devices.get(socket);
    const madeAt = Date.now() - (device?.delay ?? 0);
    return this.inTurn(async () => {
      // The device may have heard of a change from another server first.
      if (!('after' in request) || request.after > this.log.room.move) await this.log.catchUp();
      if (request.type === 'cue') return this.cue(request.after);
      if (request.type === 'answer') {
        const { room } = this.log;
        const member = memberWith(room, device?.key);
        return { move: room.move, answer: member && answerFor(room, member) };
      }
      const refusal = await this.log.append((room) => {
        const { present, runner } = this.attendance;
        const member = memberWith(room, device?.key);
        if (!member) return NO_PLACE;
        const runsRoom = member.id === OPENER || member.id === runner;
        return changeFor(room, { member, runsRoom, present, madeAt }, request, this.venue.studio);
      });
      return refusal ?? { move: this.log.room.move };
    });
  }

  /** Follows other servers, and notices what no message announces: an absence, an expiry. */
  refresh(): void {
    // One in the queue serves for all, so that a store that hangs builds no backlog.
    if (this.refreshing) return;
    this.refreshing = true;
    this.inBackground(async () => {
      this.refreshing = false;
      if ((await this.log.catchUp()) !== NO_SUCH_ROOM) return this.takeAttendance();
      for (const socket of this.devices.keys()) this.dismiss(socket, 'This room has closed.');
    });
  }

  private admit(device: Device): void {
    const { socket } = device;
    this.devices.set(socket, device);
    void socket.join(this.code);
    this.told = { room: this.log.room, attendance: this.attendance };
    socket.emit('update', updateFor(this.told, null, NOTHING, this.venue.studio));
    device.measure();
    this.startClock();
  }

  private dismiss(socket: DeviceSocket, why: string): void {
    void socket.leave(this.code);
    this.leave(socket);
    socket.emit('dismissed', why);
    // Someone who asked to leave gets their answer first.
    setImmediate(() => socket.disconnect(true));
  }

  private async takeAttendance(...arriving: string[]): Promise<void> {
    const { store, openerGrace } = this.venue;
    const keys = [...[...this.devices.values()].map(({ key }) => key), ...arriving];
    const here = this.log.room.members.flatMap(({ id, key }) => (keys.includes(key) ? id : []));
    const changed = !this.announced;
    this.announced = true;
    const elsewhere = await stored(store.attend(this.code, here, changed));
    const present = [...new Set([...here, ...elsewhere])].sort((one, other) => one - other);
    if ([...present, ...this.attendance.present].includes(OPENER)) this.openerSeenAt = Date.now();
    const openerGone = !present.includes(OPENER) && Date.now() - this.openerSeenAt >= openerGrace;
    const attendance = { present, runner: openerGone ? standIn(this.log.room, present) : OPENER };
    if (JSON.stringify(attendance) === JSON.stringify(this.attendance)) return;
    this.attendance = attendance;
    this.tell(NOTHING);
  }

  /** With null, it tells the whole state. */
  private tell(happenings: Happenings | null): void {
    const [before, now] = [this.told, { room: this.log.room, attendance: this.attendance }];
    if (!before) return;
    this.told = now;
    const gone =
      now.room.members === before.room.members
        ? []
        : [...this.devices.values()].filter(({ key }) => !memberWith(now.room, key));
    for (const { socket } of gone) this.dismiss(socket, 'You are no longer in this room.');
    const update = updateFor(now, happenings && before, happenings ?? NOTHING, this.venue.studio);
    this.venue.broadcast(this.code, update);
    if (update.events.some(({ type }) => type === 'speed-round' || type === 'ticked')) {
      for (const device of this.devices.values()) device.measure();
    }
    // The wait for other buzzes runs from the first.
    const stillBuzzing = before.room.series?.buzzes.length && now.room.series?.buzzes.length;
    if (now.room.move !== before.room.move && !stillBuzzing) this.stopClock();
    this.startClock();
  }

  private cue(after: number): Accepted | RoomRefusal {
    const { move } = this.log.room;
    if (after !== move) return STALE;
    this.cuedMove = move;
    this.startClock();
    return { move };
  }

  /** Every server that holds the room does this, and the store lets one of them make the change. */
  private startClock(): void {
    const due = this.timer ? null : this.due(this.log.room);
    if (due) this.timer = setTimeout(() => this.makeDueChange(), due.pause * this.venue.pace);
  }

  private due(room: Room): DueChange | null {
    return dueChange(room, this.attendance.present, this.cuedMove === room.move, this.venue.studio);
  }

  private makeDueChange(): void {
    const { timer } = this;
    this.inBackground(async () => {
      if (this.timer !== timer) return;
      this.timer = null;
      try {
        // If another server has made it first, the next change has its own wait.
        const { length } = this.log.room;
        await this.log.append(
          (room) => (room.length === length && this.due(room)?.change) || STALE,
        );
      } catch (error) {
        if (error instanceof StoreFailure)
          this.timer = setTimeout(() => this.makeDueChange(), RETRY);
        throw error;
      }
    });
  }

  private stopClock(): void {
    if (this.timer) clearTimeout(this.timer);
    this.timer = null;
  }

  private inBackground(task: () => Promise<void>): void {
    this.inTurn(task).catch((error: unknown) => this.venue.report(error));
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    this.tasks++;
    const done = this.work.then(task).finally(() => {
      if (--this.tasks > 0 || this.devices.size > 0) return;
      this.stopClock();
      this.emptied();
    });
    this.work = done.catch(() => undefined);
    return done;
  }
}
