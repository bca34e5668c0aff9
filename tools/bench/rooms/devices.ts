import { range } from '../../../src/engine/numbers';
import { RoomRefusal, RoomRequest } from '../../../src/engine/room/protocol';
import { RoomClient } from '../../rooms/client';

export const DEVICES_IN_A_ROOM = 4;
/** How many rooms are set up or played at once, where nothing is timed. */
const AT_ONCE = 50;

export interface Turn {
  readonly device: number;
  readonly request: RoomRequest;
}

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

/** A refusal ends the benchmark, so that none is timed as if it were a move. */
export async function accepted<T extends object>(asking: Promise<T | RoomRefusal>): Promise<T> {
  const answer = await asking;
  if ('refused' in answer) throw new Error(`The server refused: ${answer.refused}`);
  return answer;
}

/** Gives the milliseconds from sending the request until the last device has its update. */
export async function takeTurn(devices: RoomClient[], { device, request }: Turn): Promise<number> {
  const updated = devices.map(
    ({ socket }) => new Promise((resolve) => socket.once('update', resolve)),
  );
  const sent = performance.now();
  const [arrived] = await Promise.all([
    Promise.all(updated).then(() => performance.now()),
    accepted(devices[device].request(request)),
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
