import { Socket } from 'socket.io';
import { ToDevice, ToServer } from '../../engine/room/protocol';
import { BUZZ_ALLOWANCE } from '../../engine/room/due';

export type DeviceSocket = Socket<ToServer, ToDevice>;

const ROUND_TRIPS_KEPT = 5;
/** Milliseconds. */
const ECHO_PATIENCE = 3000;

/** One connection of a member, and how far away it is. */
export class Device {
  private roundTrips: number[] = [];

  constructor(
    readonly socket: DeviceSocket,
    /** Its member's. */
    readonly key: string,
  ) {}

  /** Milliseconds from a press to its arrival: half of the median round trip, up to the cap. */
  get delay(): number {
    const sorted = [...this.roundTrips].sort((one, other) => one - other);
    return Math.min(BUZZ_ALLOWANCE, (sorted.at(Math.floor(sorted.length / 2)) ?? 0) / 2);
  }

  measure(): void {
    const sent = performance.now();
    this.socket.timeout(ECHO_PATIENCE).emit('echo', (unanswered) => {
      if (unanswered) return;
      this.roundTrips = [...this.roundTrips, performance.now() - sent].slice(-ROUND_TRIPS_KEPT);
    });
  }
}
