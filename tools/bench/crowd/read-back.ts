// How long a server takes to read a full room back from its store, as it must after a restart.
import { setTimeout } from 'node:timers/promises';
import { createClient } from 'redis';
import { range } from '../../../src/engine/numbers';
import { ROOM_LIMITS } from '../../../src/engine/room/protocol';
import { Entry } from '../../../src/engine/room/room';
import { OPENER } from '../../../src/engine/room/seating';
import { partOf } from '../../../src/engine/room/set-up';
import { MOST_PUZZLES } from '../../../src/engine/show/crowd/running-order';
import { DiskStore } from '../../../src/server/rooms/disk-store';
import { DataFile } from '../../../src/server/rooms/disk/data-file';
import { RoomKeys, seal } from '../../../src/server/rooms/disk/room-keys';
import { listOf, textOf } from '../../../src/server/rooms/redis-store';
import { accepted } from '../../rooms/party';
import { Figure, MB } from '../figures';
import { holdUpFigures, timeOthers } from '../rooms/hold-up';
import { MeasuredServer } from '../rooms/measured-server';
import { libraryPack, tokenOf } from '../shows/gathering';
import { SimulatedShow, Staging } from '../shows/simulated-show';
import { MeteredClient } from './metered-client';
import { onEachStore } from './stores';

const CODE = 'CDFHJ';
/** How many entries go to Redis in one command. */
const BATCH = 5000;
/** Milliseconds for the other rooms to be answered. */
const LAST_ANSWERS = 100;

export async function readBack(): Promise<Figure[]> {
  const part = partOf({ ...libraryPack(MOST_PUZZLES), id: 'pack', edition: 'first' }, 0);
  return [
    ...(await afterShow('30 minutes', { setUp: { minutes: 30 } })),
    ...(await afterShow(`${MOST_PUZZLES} puzzles`, {
      earlier: [{ type: 'pack-part', part }],
      setUp: { pack: part.id, minutes: null },
    })),
  ];
}

async function afterShow(
  length: string,
  staging: Pick<Staging, 'setUp' | 'earlier'>,
): Promise<Figure[]> {
  const [entries, at] = [[] as Entry[], Date.now()];
  const { room, show, milliseconds } = new SimulatedShow({
    ...staging,
    people: ROOM_LIMITS.people,
    seed: length,
    stored: (change) => entries.push({ ...change, at }),
  });
  const played = {
    name: 'the show',
    measured: `${show.played.length} rounds in ${(milliseconds / 60_000).toFixed(0)} minutes; ${room.length} entries, ${MB(room.bytes)}`,
    target: 'the limits let it reach its Final',
    met: show.played.some(({ kind }) => kind === 'final'),
  };
  const read = await onEachStore((redis) => timeReading(entries, room.bytes, redis));
  return [played, ...read].map((figure) => ({ ...figure, name: `${length}: ${figure.name}` }));
}

async function timeReading(entries: Entry[], bytes: number, redis?: string): Promise<Figure[]> {
  const server = await MeasuredServer.real({ redis });
  const size = await (redis ? fillRedis(redis, entries) : fillDisk(server, entries, bytes));
  const screen = new MeteredClient(server.url, tokenOf(OPENER));
  let [seconds, reportBytes] = [0, 0];
  const trials = await timeOthers(server.url, async (begin) => {
    begin('the read-back');
    const began = performance.now();
    accepted(await screen.enter(CODE));
    seconds = (performance.now() - began) / 1000;
    begin('the report');
    const before = screen.bytes;
    accepted(await screen.request({ type: 'report' }));
    reportBytes = screen.bytes - before;
    await setTimeout(LAST_ANSWERS);
  });
  const { held } = await server.ask('collect-and-read');
  screen.close();
  await server.stop();
  return [
    { name: 'read back in', measured: `${seconds.toFixed(1)} s` },
    { name: 'size in the store', measured: MB(size) },
    { name: 'the server’s heap afterwards', measured: MB(held) },
    { name: 'the report', measured: MB(reportBytes) },
    ...holdUpFigures(trials),
  ];
}

/** In one write, since each of a store's own waits for the disk. Gives the file's size. */
async function fillDisk(server: MeasuredServer, entries: Entry[], bytes: number): Promise<number> {
  const store = new DiskStore(server.folder);
  await store.append(CODE, 0, entries[0]);
  await store.close();
  const file = new DataFile(server.folder);
  const summary = file.summaryOf(CODE);
  const key = typeof summary === 'string' ? null : new RoomKeys(server.folder).get(summary.key);
  if (!key || typeof summary === 'string') throw new Error('The room was not opened.');
  file.root.transactionSync(() => {
    for (const [index, entry] of entries.entries()) {
      file.entries.putSync([CODE, index], seal(key, index, JSON.stringify(entry)));
    }
    file.summaries.putSync(CODE, JSON.stringify({ ...summary, length: entries.length, bytes }));
  });
  await file.close();
  return server.storedBytes;
}

/** Gives the memory that the list takes. */
async function fillRedis(url: string, entries: Entry[]): Promise<number> {
  const redis = await createClient({ url }).connect();
  for (const from of range(Math.ceil(entries.length / BATCH)).map((batch) => batch * BATCH)) {
    const texts = entries.slice(from, from + BATCH).map((entry, at) => textOf(entry, from + at));
    await redis.rPush(listOf(CODE), texts);
  }
  const size = await redis.memoryUsage(listOf(CODE), { SAMPLES: 0 });
  redis.destroy();
  return size ?? 0;
}
