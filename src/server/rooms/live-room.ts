import { DueChange, dueChange } from '../../engine/room/due';
import { RoomKit } from '../../engine/room/kit';
import { Attendance, isStaffed } from '../../engine/room/people';
import { Accepted, RoomRequest } from '../../engine/room/protocol';
import { RoomRefusal, STALE } from '../../engine/room/refusals';
import { answerFor, changeFor } from '../../engine/room/requests';
import { Change, Room } from '../../engine/room/room';
import { RoomUpdate, Told, updateFor } from '../../engine/room/room-view';
import { memberWith } from '../../engine/room/seating';
import { entryForJoining } from '../../engine/room/seating-requests';
import { Happenings } from '../../engine/room/series';
import { Seat } from '../../engine/seats';
import { roundIn } from '../../engine/show/show';
import { Device, DeviceSocket } from './device';
import { withVerdictReady } from './judging';
import { NO_SUCH_ROOM, RoomLog } from './room-log';
import { RoomStore, StoreFailure, stored } from './store';

/** What a room needs of the server round it. */
export interface RoomEnvironment {
  readonly store: RoomStore;
  readonly kit: RoomKit;
  /** Milliseconds that the staff may be away before someone stands in. */
  readonly openerGrace: number;
  /** Multiplies the waits of computers and clocks. */
  readonly pace: number;
  /** Multiplies the time that people get to act. */
  readonly patience: number;
  broadcast(sockets: readonly DeviceSocket[], update: RoomUpdate): Promise<void>;
  /** For work that nobody is waiting on. */
  report(error: unknown): void;
}

const NOTHING: Happenings = { events: [] };
const NO_PLACE: RoomRefusal = { refused: 'no-place', cause: 'no-place' };
/** Milliseconds before a due change that could not be stored is tried again. */
const RETRY = 1000;

/** A room that has devices on this server. It does one thing at a time, in the order asked. */
export class LiveRoom {
  private readonly log: RoomLog;
  private readonly devices = new Map<DeviceSocket, Device>();
  private work: Promise<unknown> = Promise.resolve();
  private tasks = 0;
  /** Updates on their way out. A task ends, and is answered, only once they have gone. */
  private sending: Promise<void> = Promise.resolve();
  private attendance: Attendance = { present: [], unstaffed: false };
  private staffSeenAt = performance.now();
  private told: Told | null = null;
  private refreshing = false;
  /** Whether other servers know who is connected to this one. */
  private announced = true;
  private cuedMove = -1;
  private timer: NodeJS.Timeout | null = null;
  /** What the timer waits for a person to do, and until when. */
  private deadline: { readonly timeTo: DueChange['timeTo']; readonly at: number } | null = null;

  constructor(
    readonly code: string,
    private readonly environment: RoomEnvironment,
    /** Called when it has no device and no work left. */
    private readonly emptied: () => void,
  ) {
    this.log = new RoomLog(code, environment.store, (happenings) => this.tell(happenings));
  }

  get ticket(): string {
    return this.log.ticket;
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
    const madeAt = this.environment.store.now() - (device?.delay ?? 0);
    return this.inTurn(async () => {
      // The device may have heard of a change from another server first.
      if (!('after' in request) || request.after > this.log.room.move) await this.log.catchUp();
      if (request.type === 'cue') return this.cue(request.after);
      if (request.type === 'answer') {
        const { room } = this.log;
        const member = memberWith(room, device?.key);
        return {
          move: room.move,
          answer: member && answerFor(room, { member, attendance: this.attendance, madeAt }),
        };
      }
      const decide = (room: Room, kit: RoomKit): Change | RoomRefusal => {
        const member = memberWith(room, device?.key);
        if (!member) return NO_PLACE;
        return changeFor(room, { member, attendance: this.attendance, madeAt }, request, kit);
      };
      const isGuess = 'intent' in request && request.intent.type === 'guess';
      const kit = isGuess
        ? await withVerdictReady(this.environment.kit, (trial) => decide(this.log.room, trial))
        : this.environment.kit;
      const refusal = await this.log.append((room) => decide(room, kit));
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
      this.dismissAll({ refused: 'room-closed' });
    });
  }

  dismissAll(why: RoomRefusal): void {
    for (const socket of this.devices.keys()) this.dismiss(socket, why);
  }

  private admit(device: Device): void {
    const { socket } = device;
    this.devices.set(socket, device);
    this.told ??= this.toTell();
    this.startClock();
    socket.emit('update', this.update(this.told, null, NOTHING, this.viewerOn(device)));
    device.measure();
  }

  private dismiss(socket: DeviceSocket, why: RoomRefusal): void {
    this.leave(socket);
    socket.emit('dismissed', why);
    // Someone who asked to leave gets their answer first.
    setImmediate(() => socket.disconnect(true));
  }

  private async takeAttendance(...arriving: string[]): Promise<void> {
    const { store, openerGrace } = this.environment;
    const keys = [...[...this.devices.values()].map(({ key }) => key), ...arriving];
    const here = this.log.room.members.flatMap(({ id, key }) => (keys.includes(key) ? id : []));
    const changed = !this.announced;
    this.announced = true;
    const elsewhere = await stored(store.attend(this.code, here, changed));
    const present = [...new Set([...here, ...elsewhere])].sort((one, other) => one - other);
    if (isStaffed(this.log.room, [...present, ...this.attendance.present])) {
      this.staffSeenAt = performance.now();
    }
    const staffGone = !isStaffed(this.log.room, present);
    const unstaffed = staffGone && performance.now() - this.staffSeenAt >= openerGrace;
    const attendance = { present, unstaffed };
    if (JSON.stringify(attendance) === JSON.stringify(this.attendance)) return;
    this.attendance = attendance;
    this.tell(NOTHING);
  }

  /** With null, it tells the whole state. */
  private tell(happenings: Happenings | null): void {
    const [before, now] = [this.told, this.toTell()];
    if (!before) return;
    this.told = now;
    const gone =
      now.room.members === before.room.members
        ? []
        : [...this.devices.values()].filter(({ key }) => !memberWith(now.room, key));
    for (const { socket } of gone) this.dismiss(socket, { refused: 'place-lost' });
    if (this.isClockOutdated(before.room, now.room)) this.stopClock();
    this.startClock();
    for (const [viewer, sockets] of this.audiences()) {
      const update = this.update(now, happenings && before, happenings ?? NOTHING, viewer);
      this.sending = this.sending
        .then(() => this.environment.broadcast(sockets, update))
        .catch((error: unknown) => this.environment.report(error));
    }
    if (happenings?.events.some(({ type }) => type === 'speed-round' || type === 'ticked')) {
      for (const device of this.devices.values()) device.measure();
    }
  }

  private toTell(): Told {
    return { room: this.log.room, attendance: this.attendance, pieces: new Map() };
  }

  /** The sockets that are told the same. */
  private audiences(): Map<Seat | null, DeviceSocket[]> {
    const audiences = new Map<Seat | null, DeviceSocket[]>();
    for (const device of this.devices.values()) {
      const viewer = this.viewerOn(device);
      const sockets = audiences.get(viewer) ?? [];
      sockets.push(device.socket);
      audiences.set(viewer, sockets);
    }
    return audiences;
  }

  private viewerOn({ key }: Device): Seat | null {
    const { room } = this.log;
    // Most rounds have one view, and then no device's seat need be looked up.
    if (!room.series || !roundIn(room.series.show).rules.atOnce) return null;
    const place = memberWith(room, key)?.place;
    return typeof place === 'number' ? place : null;
  }

  private update(
    now: Told,
    before: Told | null,
    happenings: Happenings,
    viewer: Seat | null,
  ): RoomUpdate {
    const { deadline, environment } = this;
    const update = updateFor(now, before, happenings, viewer, environment.kit);
    if (deadline?.timeTo !== 'answer') return update;
    return { ...update, timeToAnswer: Math.round(deadline.at - performance.now()) };
  }

  private isClockOutdated(before: Room, now: Room): boolean {
    // The wait for other buzzes runs from the first.
    if (before.series?.buzzes.length && now.series?.buzzes.length) return false;
    // Coming and going buys a player no more time, but a computer or a host may have taken over.
    const takenOver = !!this.deadline && this.due(now)?.timeTo !== this.deadline.timeTo;
    return now.move !== before.move || takenOver;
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
    if (!due) return;
    const { pause, timeTo } = due;
    const wait = pause * (timeTo ? this.environment.patience : this.environment.pace);
    this.timer = setTimeout(() => this.makeDueChange(), wait);
    this.deadline = timeTo ? { timeTo, at: performance.now() + wait } : null;
  }

  private due(room: Room): DueChange | null {
    return dueChange(room, this.attendance, this.cuedMove === room.move, this.environment.kit);
  }

  private makeDueChange(): void {
    const { timer } = this;
    this.inBackground(async () => {
      if (this.timer !== timer) return;
      const waitedForPerson = !!this.deadline;
      this.stopClock();
      try {
        // If another server has made it first, the next change has its own wait.
        const { length } = this.log.room;
        await this.log.append(
          (room) => (room.length === length && this.due(room)?.change) || STALE,
        );
      } catch (error) {
        if (!(error instanceof StoreFailure)) throw error;
        // The store would have refused that person's move too, so their time begins again.
        if (waitedForPerson) this.startClock();
        else this.timer = setTimeout(() => this.makeDueChange(), RETRY);
        throw error;
      }
    });
  }

  private stopClock(): void {
    if (this.timer) clearTimeout(this.timer);
    this.timer = this.deadline = null;
  }

  private inBackground(task: () => Promise<void>): void {
    this.inTurn(task).catch((error: unknown) => this.environment.report(error));
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    this.tasks++;
    const done = this.work.then(task).finally(async () => {
      await this.sending;
      if (--this.tasks > 0 || this.devices.size > 0) return;
      this.stopClock();
      this.emptied();
    });
    // Other rooms get a turn of the event loop between two tasks of this one.
    this.work = done.catch(() => undefined).then(() => new Promise(setImmediate));
    return done;
  }
}
