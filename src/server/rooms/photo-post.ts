import { RoomNews } from '../../engine/room/crowd/news';
import { withEach } from '../../engine/room/packed-pieces';
import {
  HeldSubject,
  Pixels,
  Subject,
  WHOLE_COPY,
  copyOf,
} from '../../engine/room/photos/held-photos';
import {
  BarePiece,
  descriptionIn,
  photosNamedIn,
  photosUnsolved,
  pieceFiller,
  puzzleOnWall,
  withPrizesWrapped,
} from '../../engine/room/photos/shown-photos';
import { Room } from '../../engine/room/room';
import { RoomUpdate } from '../../engine/room/room-view';
import { Delivery, DeviceSocket } from './device';
import { RoomStore, stored } from './store';

/** Adds the pixels to one room's messages as they go out. It holds only those of the wall in play. */
export class PhotoPost {
  private readonly read = new Map<HeldSubject, Pixels>();
  private readFor?: string;
  private readonly copiesSent = new WeakMap<DeviceSocket, Set<string>>();

  constructor(
    private readonly code: string,
    private readonly store: RoomStore,
  ) {}

  /** `room` is as it was when they were made. Each comes after any copies that its devices lack. */
  async completed(deliveries: readonly Delivery[], room: Room): Promise<readonly Delivery[]> {
    if (!room.photos.size) return deliveries;
    const [all, unsolved]: [Delivery[], string[]] = [[], photosUnsolved(room)];
    for (const delivery of deliveries) {
      const named = [...photosNamedIn({ ...delivery, sockets: null })];
      const shown = named.filter((photo) => !unsolved.includes(photo));
      const complete = <Message extends RoomNews | RoomUpdate>(one: Message): Promise<Message> =>
        this.withPixels(shown.length < named.length ? withPrizesWrapped(one, unsolved) : one, room);
      all.push(...(await this.copies(shown, delivery.sockets, room)));
      if ('news' in delivery) all.push({ ...delivery, news: await complete(delivery.news) });
      if ('update' in delivery) all.push({ ...delivery, update: await complete(delivery.update) });
    }
    return all;
  }

  /** Of those photos that the room has, for each of these devices that has not been sent it. */
  async copies(
    photos: Iterable<string>,
    devices: readonly DeviceSocket[],
    room: Room,
  ): Promise<Delivery[]> {
    const copies: Delivery[] = [];
    for (const id of photos) {
      const sockets = devices.filter((socket) => !this.copiesSent.get(socket)?.has(id));
      const jpeg = sockets.length && (await this.pixelsOf(copyOf(id), room))[WHOLE_COPY];
      if (!jpeg) continue;
      for (const socket of sockets) {
        this.copiesSent.set(socket, (this.copiesSent.get(socket) ?? new Set<string>()).add(id));
      }
      const description = descriptionIn(room, copyOf(id), id);
      copies.push({ sockets, photo: { id, jpeg, description } });
    }
    return copies;
  }

  /** For the pieces of the puzzle on the wall. */
  async filler(room: Room): Promise<<Kind extends BarePiece>(piece: Kind) => Kind> {
    const rebus = puzzleOnWall(room)?.rebus ?? '';
    return pieceFiller(room, rebus, await this.pixelsOf(rebus, room));
  }

  private async withPixels<Message extends RoomNews | RoomUpdate>(
    message: Message,
    room: Room,
  ): Promise<Message> {
    const { pieces = {} } = message;
    if (!Object.keys(pieces).length) return message;
    return { ...message, pieces: withEach(pieces, await this.filler(room)) };
  }

  private async pixelsOf(subject: Subject, room: Room): Promise<Pixels> {
    const rebus = puzzleOnWall(room)?.rebus;
    if (rebus !== this.readFor) this.read.clear();
    this.readFor = rebus;
    const held = room.photos.get(subject);
    if (!held) return {};
    const known = this.read.get(held);
    if (known) return known;
    const pixels: Pixels = {};
    for (const index of held.entries) {
      Object.assign(pixels, JSON.parse(await stored(this.store.attachment(this.code, index))));
    }
    this.read.set(held, pixels);
    return pixels;
  }
}
