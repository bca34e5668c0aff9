import { isParty, seesEveryone } from '../../engine/room/crowd/crowd-seating';
import { Newsroom } from '../../engine/room/crowd/newsroom';
import { RoomKit } from '../../engine/room/kit';
import { RoomUpdate, Told, isNews, updateFor } from '../../engine/room/room-view';
import { Member } from '../../engine/room/seating';
import { Happenings } from '../../engine/room/series';
import { Seat } from '../../engine/seats';
import { roundIn } from '../../engine/show/show';
import { Delivery, Device, DeviceSocket } from './device';
import { PhotoPost } from './photo-post';
import { StoreFailure } from './store';

export interface Post {
  readonly kit: RoomKit;
  deliver(deliveries: readonly Delivery[]): Promise<void>;
  /** For work that nobody is waiting on. */
  report(error: unknown): void;
}

const NOTHING: Happenings = { events: [] };
/** Milliseconds in which a crowd's moves are gathered for the big screens. */
const MARKS_EVERY = 100;

/** The devices that a room has on this server, and what each has been told. */
export class Audience {
  /** Messages on their way out, in order. */
  sending: Promise<void> = Promise.resolve();

  private readonly devices = new Map<DeviceSocket, Device>();
  private readonly byMember = new Map<number, DeviceSocket[]>();
  private readonly newsroom: Newsroom;
  private told: Told | null = null;
  private members = new Map<number, Member>();
  private readonly lastUpdates = new Map<Seat | null, RoomUpdate>();
  private marksTimer: NodeJS.Timeout | null = null;

  constructor(
    private readonly post: Post,
    private readonly photos: PhotoPost,
    /** Milliseconds left to give the answer that play has stopped for, if it has. */
    private readonly timeToAnswer: () => number | undefined,
  ) {
    this.newsroom = new Newsroom(post.kit);
  }

  get all(): Device[] {
    return [...this.devices.values()];
  }

  get size(): number {
    return this.devices.size;
  }

  deviceAt(socket: DeviceSocket): Device | undefined {
    return this.devices.get(socket);
  }

  /** As the devices were last told. */
  member(id?: number): Member | undefined {
    return id === undefined ? id : this.members.get(id);
  }

  admit(device: Device): void {
    const { socket, member } = device;
    this.devices.set(socket, device);
    this.byMember.set(member, [...(this.byMember.get(member) ?? []), socket]);
    if (!this.told) throw new Error('A device has come before its room.');
    const update = updateFor(this.told, null, NOTHING, this.viewerOn(device), this.post.kit);
    this.send([
      { sockets: [socket], news: this.newsroom.whole(member) },
      { sockets: [socket], update: this.timed(update) },
    ]);
  }

  /** Gives whether it was there. */
  release(socket: DeviceSocket): boolean {
    const member = this.devices.get(socket)?.member;
    if (member === undefined) return false;
    const others = this.byMember.get(member)?.filter((one) => one !== socket) ?? [];
    if (others.length) this.byMember.set(member, others);
    else this.byMember.delete(member);
    return this.devices.delete(socket);
  }

  /** With null, it tells the whole state. */
  tell({ room, attendance }: Told, happenings: Happenings | null): void {
    const [before, earlier] = [this.told, this.members];
    // With no update to send, the devices keep the pieces that they had.
    const pieces = (happenings?.movers && before?.pieces) || new Map();
    const now = (this.told = { room, attendance, pieces });
    if (room.members !== before?.room.members) {
      this.members = new Map(room.members.map((member) => [member.id, member]));
    }
    const isNewScreen = ({ member }: Device): boolean => {
      const [was, is] = [earlier.get(member), this.members.get(member)];
      return !!was && !!is && seesEveryone(was) !== seesEveryone(is);
    };
    const { forAll, roster, byMember } = this.newsroom.edition(
      room,
      attendance,
      happenings && (happenings.movers ?? []),
    );
    const tellsAll = isParty(room);
    const follows = happenings && before && isParty(before.room) === tellsAll;
    const afresh = !follows
      ? this.all
      : earlier === this.members
        ? []
        : this.all.filter(isNewScreen);
    const everyone = (): DeviceSocket[] => [...this.devices.keys()];
    this.send([
      ...(forAll ? [{ sockets: everyone(), news: forAll }] : []),
      ...(roster ? [{ sockets: tellsAll ? everyone() : this.screens(), news: roster }] : []),
      ...[...byMember].map(([id, news]) => ({ sockets: this.byMember.get(id) ?? [], news })),
      ...afresh.map(({ socket, member }) => ({
        sockets: [socket],
        news: this.newsroom.whole(member),
      })),
      // A crowd's moves, its clock and watchers' guesses change nothing that an update holds.
      ...(happenings?.movers ? [] : this.updates(now, happenings && before, happenings ?? NOTHING)),
    ]);
    if (this.newsroom.hasMarks) this.marksTimer ??= setTimeout(() => this.sendMarks(), MARKS_EVERY);
  }

  private updates(now: Told, before: Told | null, happenings: Happenings): Delivery[] {
    const audiences = new Map<Seat | null, DeviceSocket[]>([[null, []]]);
    for (const device of this.devices.values()) {
      const viewer = this.viewerOn(device);
      const sockets = audiences.get(viewer) ?? [];
      sockets.push(device.socket);
      audiences.set(viewer, sockets);
    }
    // Someone who has changed seats has not had this seat's last update.
    if (!before || (audiences.size > 1 && before.room.members !== now.room.members)) {
      this.lastUpdates.clear();
    }
    return [...audiences].flatMap(([viewer, sockets]) => {
      const last = this.lastUpdates.get(viewer);
      const update = updateFor(now, before, happenings, viewer, this.post.kit);
      this.lastUpdates.set(viewer, update);
      return isNews(update, last) ? { sockets, update: this.timed(update) } : [];
    });
  }

  private timed(update: RoomUpdate): RoomUpdate {
    const timeToAnswer = this.timeToAnswer();
    return timeToAnswer === undefined ? update : { ...update, timeToAnswer };
  }

  private sendMarks(): void {
    this.marksTimer = null;
    const news = this.newsroom.marksNews();
    if (news) this.send([{ sockets: this.screens(), news }]);
  }

  private screens(): DeviceSocket[] {
    const screens = [...this.members.values()].filter(seesEveryone);
    return screens.flatMap(({ id }) => this.byMember.get(id) ?? []);
  }

  /** Most rounds of Take turns have one view. */
  private viewerOn({ member }: Device): Seat | null {
    const series = this.told?.room.series;
    const place = series && roundIn(series.show).rules.atOnce && this.members.get(member)?.place;
    return typeof place === 'number' ? place : null;
  }

  private send(all: readonly Delivery[]): void {
    const deliveries = all.filter(({ sockets }) => sockets.length);
    const room = this.told?.room;
    if (!deliveries.length || !room) return;
    this.sending = this.sending
      .then(async () => this.post.deliver(await this.photos.completed(deliveries, room)))
      .catch((error: unknown) => {
        this.post.report(error);
        if (!(error instanceof StoreFailure)) return;
        // A photo could not be read, so these have missed a message. They come back for the whole state.
        for (const { conn } of deliveries.flatMap(({ sockets }) => sockets)) conn.close();
      });
  }
}
