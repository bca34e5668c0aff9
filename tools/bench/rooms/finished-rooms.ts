import { DiskStore } from '../../../src/server/rooms/disk-store';
import { connectDevices, forEachRoom } from './devices';
import { playAndLeave, seatFour } from './foursomes';
import { MeasuredServer, ONE_ADDRESS } from './measured-server';
import { Reading } from './probe';

/** Of all the rooms, how many have finished at each reading. */
const SHARES = [0.1, 0.5, 1];

export interface Checkpoint extends Reading {
  readonly finished: number;
  readonly storedBytes: number;
}

/** Each room is opened, joined, played until the first chance to solve, and left. */
export async function finishRooms(count: number): Promise<Checkpoint[]> {
  const server = await MeasuredServer.real(ONE_ADDRESS);
  const store = new DiskStore(server.folder);
  const seating = { url: server.url, store, solvesAt: Infinity };
  const checkpoints: Checkpoint[] = [];
  for (const share of SHARES) {
    const finished = Math.ceil(count * share);
    await forEachRoom(finished - (checkpoints.at(-1)?.finished ?? 0), async (room) =>
      playAndLeave(await seatFour(seating, await connectDevices(server.url), room)),
    );
    checkpoints.push({ ...(await server.askAtRest()), finished, storedBytes: server.storedBytes });
  }
  await store.close();
  await server.stop();
  return checkpoints;
}
