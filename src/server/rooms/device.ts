import { Socket } from 'socket.io';
import { ToDevice, ToServer } from '../../engine/room/socket-events';
import { RoomNews } from '../../engine/room/crowd/news';
import { BUZZ_ALLOWANCE } from '../../engine/room/due';
import { PhotoCopy } from '../../engine/room/photos/shown-photos';
import { RoomUpdate } from '../../engine/room/room-view';

export type DeviceSocket = Socket<ToServer, ToDevice>;

/** One message, for all of these sockets. */
export type Delivery = { readonly sockets: readonly DeviceSocket[] } & (
  { readonly update: RoomUpdate } | { readonly news: RoomNews } | { readonly photo: PhotoCopy }
);

const ROUND_TRIPS_KEPT = 10;
/** Milliseconds. */
const ECHO_PATIENCE = 3000;

/** One connection of a member, and how far away it is. */
export class Device {
  private roundTrips: number[] = [];

  constructor(
    readonly socket: DeviceSocket,
    readonly member: number,
  ) {}

  /**
   * Milliseconds from a press to its arrival, up to the cap. It is half of the quickest round trip:
   * what any other took longer was spent waiting or drawing, not on the way.
   */
  get delay(): number {
    return this.roundTrips.length ? Math.min(BUZZ_ALLOWANCE, Math.min(...this.roundTrips) / 2) : 0;
  }

  /** The first echo waits for the device to draw what it was just sent. The second finds it idle. */
  measure(echoes = 2): void {
    const sent = performance.now();
    this.socket.timeout(ECHO_PATIENCE).emit('echo', (unanswered) => {
      if (unanswered) return;
      if (echoes > 1) return this.measure(echoes - 1);
      this.roundTrips = [...this.roundTrips, performance.now() - sent].slice(-ROUND_TRIPS_KEPT);
    });
  }
}
