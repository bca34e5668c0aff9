import { DueChange, dueChange } from '../../engine/room/due';
import { Accepted, RoomRefusal, RoomRequest, STALE } from '../../engine/room/protocol';
import { answerFor, changeFor } from '../../engine/room/requests';
import { Room } from '../../engine/room/room';
import { Attendance, RoomUpdate, Told, updateFor } from '../../engine/room/room-view';
import { Member, OPENER, entryForJoining, standIn } from '../../engine/room/seating';
import { Happenings } from '../../engine/room/series';
import { Studio } from '../../engine/room/studio';
import { Device, DeviceSocket } from './device';
import { NO_SUCH_ROOM, RoomLog, StoreFailure, stored } from './room-log';
import { RoomStore } from './store';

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
    this.stopClock();
    return this.work;
  }

  /** Gives the member's id. With a name, a key that has no place joins. */
  enter(socket: DeviceSocket, key: string, name?: string): Promise<number | RoomRefusal> {
    return this.inTurn(async () => {
      if (!(await this.log.catchUp())) return NO_SUCH_ROOM;
      const memberIn = (room: Room): number | undefined =>
        room.members.find((member) => member.key === key)?.id;
      const refusal = await this.log.append((room) => {
        if (memberIn(room) !== undefined) return STALE;
        return name === undefined ? NO_PLACE : entryForJoining(room, key, name);
      });
      const member = memberIn(this.log.room);
      if (member === undefined) return refusal ?? NO_PLACE;
      await this.takeAttendance(true, member);
      if (socket.connected) this.admit(socket, member);
      return member;
    });
  }

  leave(socket: DeviceSocket): void {
    if (this.devices.delete(socket)) this.inBackground(() => this.takeAttendance(true));
  }

  request(socket: DeviceSocket, request: RoomRequest): Promise<Accepted | RoomRefusal> {
    const device = this.devices.get(socket);
    const madeAt = Date.now() - (device?.delay ?? 0);
    return this.inTurn(async () => {
      // The device may have heard of a move from another server first.
      if ('after' in request && request.after > this.log.room.move) await this.log.catchUp();
      if (request.type === 'cue') return this.cue(request.after);
      const memberIn = (room: Room): Member | undefined =>
        room.members.find(({ id }) => id === device?.member);
      if (request.type === 'answer') {
        const [{ room }, member] = [this.log, memberIn(this.log.room)];
        return { move: room.move, answer: member && answerFor(room, member) };
      }
      const refusal = await this.log.append((room) => {
        const { present, runner } = this.attendance;
        const member = memberIn(room);
        if (!member) return NO_PLACE;
        const runsRoom = member.id === OPENER || member.id === runner;
        return changeFor(room, { member, runsRoom, present, madeAt }, request, this.venue.studio);
      });
      return refusal ?? { move: this.log.room.move };
    });
  }

  /** Follows other servers, and notices what no message announces: an absence, an expiry. */
  refresh(): void {
    this.inBackground(async () => {
      if (await this.log.catchUp()) return this.takeAttendance(false);
      for (const socket of this.devices.keys()) this.dismiss(socket, 'This room has closed.');
    });
  }

  private admit(socket: DeviceSocket, member: number): void {
    const device = new Device(socket, member);
    this.devices.set(socket, device);
    void socket.join(this.code);
    this.told = { room: this.log.room, attendance: this.attendance };
    socket.emit('update', updateFor(this.told, null, NOTHING, this.venue.studio));
    device.measure();
    this.startClock();
  }

  private dismiss(socket: DeviceSocket, why: string): void {
    socket.emit('dismissed', why);
    socket.disconnect();
  }

  private async takeAttendance(changed: boolean, ...arriving: number[]): Promise<void> {
    const { store, openerGrace } = this.venue;
    const here = [...[...this.devices.values()].map(({ member }) => member), ...arriving];
    const elsewhere = await stored(store.attend(this.code, here, changed));
    const present = [...new Set([...here, ...elsewhere])].sort((one, other) => one - other);
    if ([...present, ...this.attendance.present].includes(OPENER)) this.openerSeenAt = Date.now();
    const openerGone = !present.includes(OPENER) && Date.now() - this.openerSeenAt >= openerGrace;
    const attendance = { present, runner: openerGone ? standIn(this.log.room, present) : OPENER };
    if (JSON.stringify(attendance) === JSON.stringify(this.attendance)) return;
    this.attendance = attendance;
    this.tell(NOTHING);
  }

  private tell(happenings: Happenings): void {
    const [before, now] = [this.told, { room: this.log.room, attendance: this.attendance }];
    if (!before) return;
    this.told = now;
    for (const { socket, member } of this.devices.values()) {
      const gone = !now.room.members.some(({ id }) => id === member);
      if (gone) this.dismiss(socket, 'You are no longer in this room.');
    }
    this.venue.broadcast(this.code, updateFor(now, before, happenings, this.venue.studio));
    if (happenings.events.some(({ type }) => type === 'speed-round' || type === 'ticked')) {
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
        await this.log.append((room) => this.due(room)?.change ?? STALE);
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
