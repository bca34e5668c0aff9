import { range } from '../../../src/engine/numbers';
import { RoomClient } from '../../rooms/client';
import { Turn, accepted } from '../../rooms/party';

export const DEVICES_IN_A_ROOM = 4;
/** How many rooms are set up or played at once, where nothing is timed. */
const AT_ONCE = 50;

export function connectDevices(url: string): Promise<RoomClient[]> {
  return Promise.all(
    range(DEVICES_IN_A_ROOM).map(() => {
      const client = new RoomClient(url);
      return new Promise<RoomClient>((resolve, reject) =>
        client.socket.once('connect', () => resolve(client)).once('connect_error', reject),
      );
    }),
  );
}

/** Gives the milliseconds from sending the request until the last device has its update. */
export async function takeTurn(devices: RoomClient[], { device, request }: Turn): Promise<number> {
  const updated = devices.map(
    ({ socket }) => new Promise((resolve) => socket.once('update', resolve)),
  );
  const sent = performance.now();
  const [arrived] = await Promise.all([
    Promise.all(updated).then(() => performance.now()),
    devices[device].request(request).then(accepted),
  ]);
  return arrived - sent;
}

export async function forEachRoom<T>(
  count: number,
  work: (room: number) => Promise<T>,
): Promise<T[]> {
  const results: T[] = [];
  let begun = 0;
  await Promise.all(
    range(AT_ONCE).map(async () => {
      for (let room = begun++; room < count; room = begun++) results[room] = await work(room);
    }),
  );
  return results;
}
