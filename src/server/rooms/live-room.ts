import { DueChange, dueChange } from '../../engine/room/due';
import { RoomKit } from '../../engine/room/kit';
import { Attendance, isStaffed } from '../../engine/room/people';
import { photosNamedIn, wholeWall } from '../../engine/room/photos/shown-photos';
import { Accepted, RequestOf, RoomRequest } from '../../engine/room/protocol';
import { RoomRefusal, STALE } from '../../engine/room/refusals';
import {
  Asking,
  Question,
  answerFor,
  changeFor,
  isQuestion,
  mayMove,
  missingFor,
  reportFor,
} from '../../engine/room/requests';
import { Change, Room } from '../../engine/room/room';
import { memberWith } from '../../engine/room/seating';
import { entryForJoining } from '../../engine/room/seating-requests';
import { Happenings } from '../../engine/room/series';
import { Audience, Post } from './audience';
import { Device, DeviceSocket } from './device';
import { withVerdictReady } from './judging';
import { CROWDS_MOVES, MoveQueue, WATCHERS_GUESSES } from './move-queue';
import { PhotoPost } from './photo-post';
import { Pacing, RoomClock } from './room-clock';
import { NO_SUCH_ROOM, RoomLog } from './room-log';
import { RoomStore, StoreFailure, stored } from './store';

/** What a room needs of the server round it. */
export interface RoomEnvironment extends Post, Pacing {
  readonly store: RoomStore;
  /** Milliseconds that the staff may be away before someone stands in. */
  readonly openerGrace: number;
}

const NOTHING: Happenings = { events: [] };
const NOBODY_YET: Attendance = { present: [], unstaffed: false };
const NO_PLACE: RoomRefusal = { refused: 'no-place', cause: 'no-place' };

/** A room that has devices on this server. It does one thing at a time, in the order asked. */
export class LiveRoom {
  private readonly log: RoomLog;
  private readonly photos: PhotoPost;
  private readonly audience: Audience;
  private readonly clock: RoomClock;
  private readonly moves: MoveQueue<RequestOf<'move'>>;
  private readonly guesses: MoveQueue<RequestOf<'guess'>>;
  private work: Promise<unknown> = Promise.resolve();
  private tasks = 0;
  private attendance = NOBODY_YET;
  private staffSeenAt = performance.now();
  /** The room as the clock and the devices last had it. */
  private followed: Room | null = null;
  private refreshing = false;
  /** Whether other servers know who is connected to this one. */
  private announced = true;
  private cuedMove = -1;

  constructor(
    readonly code: string,
    private readonly environment: RoomEnvironment,
    /** Called when it has no device and no work left. */
    private readonly emptied: () => void,
  ) {
    this.log = new RoomLog(code, environment.store, (happenings) => this.tell(happenings));
    this.photos = new PhotoPost(code, environment.store);
    this.audience = new Audience(environment, this.photos, () => this.clock.timeToAnswer);
    const inTurn = this.inTurn.bind(this);
    this.moves = new MoveQueue(CROWDS_MOVES, this.log, environment.kit, inTurn);
    this.guesses = new MoveQueue(WATCHERS_GUESSES, this.log, environment.kit, inTurn);
    this.clock = new RoomClock(
      environment,
      (room) => this.due(room),
      (isDue) => this.inBackground(async () => void (isDue() && (await this.makeDueChange()))),
    );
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
        const entry = name === undefined ? NO_PLACE : entryForJoining(room, key, name);
        if ('key' in entry) this.expect(room.everJoined);
        return entry;
      });
      const member = memberWith(this.log.room, key);
      if (!member) return refusal ?? NO_PLACE;
      this.announced = false;
      await this.takeAttendance(member.id);
      const device = new Device(socket, member.id);
      this.audience.admit(device);
      // Only a buzz and a bonus round's clock allow for the delay.
      if (typeof member.place === 'number') device.measure();
      if (socket.disconnected) this.leave(socket);
      return member.id;
    });
  }

  leave(socket: DeviceSocket): void {
    if (!this.audience.release(socket)) return;
    this.announced = false;
    this.refresh();
  }

  request(socket: DeviceSocket, request: RoomRequest): Promise<Accepted | RoomRefusal> {
    const device = this.audience.deviceAt(socket);
    const madeAt = this.environment.store.now() - (device?.delay ?? 0);
    const asking = (): Asking | undefined => {
      const member = this.audience.member(device?.member);
      return member && { member, attendance: this.attendance, madeAt };
    };
    if (request.type === 'move' || request.type === 'guess') return this.move(asking(), request);
    return this.inTurn(async () => {
      // The device may have heard of a change from another server first.
      if (!('after' in request) || request.after > this.log.room.move) await this.log.catchUp();
      if (request.type === 'cue') return this.cue(request.after);
      if (isQuestion(request)) return this.lookUp(request, socket, asking());
      const decide = (room: Room, kit: RoomKit): Change | RoomRefusal => {
        const asker = asking();
        return asker ? changeFor(room, asker, request, kit) : NO_PLACE;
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
      if ((await this.log.catchUp()) === NO_SUCH_ROOM) {
        return this.dismissAll({ refused: 'room-closed' });
      }
      await this.takeAttendance();
      // A crowd's clock stands still from a failure of the store until now.
      this.clock.start(this.log.room);
    });
  }

  dismissAll(why: RoomRefusal): void {
    for (const { socket } of this.audience.all) this.dismiss(socket, why);
  }

  private async move(
    asking: Asking | undefined,
    request: RequestOf<'move' | 'guess'>,
  ): Promise<Accepted | RoomRefusal> {
    if (!asking) return NO_PLACE;
    const [{ id }, isGuess] = [asking.member, request.type === 'guess'];
    if (!mayMove(this.log.room, asking, request.type)) {
      return { refused: isGuess ? 'watchers-only' : 'players-only' };
    }
    const made =
      request.type === 'guess' ? this.guesses.make(id, request) : this.moves.make(id, request);
    return (await made) ?? { move: request.after + 1 };
  }

  private async lookUp(
    question: Question,
    socket: DeviceSocket,
    asking?: Asking,
  ): Promise<Accepted | RoomRefusal> {
    const { room } = this.log;
    const { move } = room;
    if (!asking) return NO_PLACE;
    if (question.type === 'missing-photos') {
      const missing = missingFor(room, asking, question.pack);
      return 'refused' in missing ? missing : { move, missing };
    }
    if (question.type === 'answer') {
      const answer = answerFor(room, asking);
      const whole = answer && wholeWall(room, answer.rebus, this.environment.kit);
      return { move, answer, whole: whole && (await this.photos.filler(room))(whole) };
    }
    const report = reportFor(room, asking);
    if ('refused' in report) return report;
    await this.environment.deliver(await this.photos.copies(photosNamedIn(report), [socket], room));
    return { move, report };
  }

  private dismiss(socket: DeviceSocket, why: RoomRefusal): void {
    this.leave(socket);
    socket.emit('dismissed', why);
    // Someone who asked to leave gets their answer first.
    void this.work.then(() => socket.disconnect(true));
  }

  /** Or everyone would be told of a newcomer twice: as away, and then as present. */
  private expect(member: number): void {
    const { attendance } = this;
    if (attendance === NOBODY_YET) return;
    this.attendance = { ...attendance, present: [...attendance.present, member] };
  }

  private async takeAttendance(...arriving: number[]): Promise<void> {
    const { store, openerGrace } = this.environment;
    const here = [...new Set([...this.audience.all.map(({ member }) => member), ...arriving])];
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
    const [before, { room }] = [this.followed, this.log];
    this.followed = room;
    if (room.members !== before?.members) {
      const staying = new Set(room.members.map(({ id }) => id));
      const gone = this.audience.all.filter(({ member }) => !staying.has(member));
      for (const { socket } of gone) this.dismiss(socket, { refused: 'place-lost' });
    }
    // The clock waits for the first roll call, or it would take everyone for away.
    if (this.attendance !== NOBODY_YET) this.clock.follow(before, room);
    this.audience.tell({ room, attendance: this.attendance }, happenings);
    if (happenings?.events.some(({ type }) => type === 'speed-round' || type === 'ticked')) {
      for (const device of this.audience.all) {
        if (typeof this.audience.member(device.member)?.place === 'number') device.measure();
      }
    }
  }

  private cue(after: number): Accepted | RoomRefusal {
    const { move } = this.log.room;
    if (after !== move) return STALE;
    this.cuedMove = move;
    this.clock.start(this.log.room);
    return { move };
  }

  private due(room: Room): DueChange | null {
    return dueChange(room, this.attendance, this.cuedMove === room.move, this.environment.kit);
  }

  private async makeDueChange(): Promise<void> {
    const { waitsForPerson } = this.clock;
    this.clock.stop();
    // If another server has made it first, the next change has its own wait.
    const markOf = ({ crowd, length, guesses }: Room): string =>
      crowd ? `${crowd.id} ${crowd.step}` : `${length - guesses.entries}`;
    const mark = markOf(this.log.room);
    try {
      await this.log.append((room) => (markOf(room) === mark && this.due(room)?.change) || STALE);
    } catch (error) {
      if (error instanceof StoreFailure) this.clock.afterFailure(this.log.room, waitsForPerson);
      throw error;
    }
  }

  private inBackground(task: () => Promise<void>): void {
    this.inTurn(task).catch((error: unknown) => this.environment.report(error));
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    this.tasks++;
    // A task ends, and is answered, only once its messages have gone.
    const done = this.work.then(task).finally(async () => {
      await this.audience.sending;
      if (--this.tasks > 0 || this.audience.size > 0) return;
      this.clock.stop();
      this.emptied();
    });
    // Other rooms get a turn of the event loop between two tasks of this one.
    this.work = done.catch(() => undefined).then(() => new Promise(setImmediate));
    return done;
  }
}
