import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { TestContext, test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { createClient } from 'redis';
import { range } from '../../../src/engine/numbers';
import { Entry, NO_ROOM, ROOM_FORMAT, withEntry } from '../../../src/engine/room/room';
import { ROOM_LIMITS } from '../../../src/engine/room/protocol';
import { CAR_ROUND } from '../../../src/engine/rounds/car/car-round';
import { DiskStore } from '../../../src/server/rooms/disk-store';
import { DataFile } from '../../../src/server/rooms/disk/data-file';
import { RoomLog } from '../../../src/server/rooms/room-log';
import { RedisStore } from '../../../src/server/rooms/redis-store';
import { ROOM_LIFETIME, RoomStore } from '../../../src/server/rooms/store';
import { stateIn } from '../../../src/testing/rounds';
import { inProject } from '../../library/paths';
import { accepted, move } from '../../rooms/party';
import { NO_REDIS, startRedis } from '../../rooms/redis';
import { scratchFolder } from '../../rooms/scratch';
import { device, openParty, refusal, serve } from './fixtures';

const CODE = 'CDFHJ';
const SAMPLE: Entry[] = readFileSync(inProject('src/testing/stored/room-1.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const ANNS_TOKEN = 'a'.repeat(32);

const opened = (at = Date.now(), format = ROOM_FORMAT): Entry => ({
  type: 'opened',
  format,
  key: 'key',
  at,
});
const joined = (name: string, at = Date.now()): Entry => ({ type: 'joined', key: name, name, at });
const folded = (entries: Entry[], from = NO_ROOM) =>
  entries.reduce((room, entry) => withEntry(room, entry).room, from);

async function redisUrl(context: TestContext) {
  const { url, child } = await startRedis();
  context.after(() => child.stop());
  return url;
}

function closedAfter<T extends RoomStore>(context: TestContext, store: T) {
  context.after(() => store.close());
  return store;
}

const STORES = {
  disk: async () => new DiskStore(scratchFolder()),
  Redis: async (context: TestContext) => RedisStore.connect(await redisUrl(context)),
};

for (const [kind, storeFor] of Object.entries(STORES)) {
  const skip = kind === 'Redis' && NO_REDIS;

  test(
    `on ${kind}, an entry is added only at the length that its sender saw`,
    { skip },
    async (context) => {
      const store = closedAfter(context, await storeFor(context));
      const [first, ann] = [opened(), joined('Ann')];
      assert.equal(await store.append(CODE, 1, ann), false);
      await store.append(CODE, 0, first);
      const race = [
        store.append(CODE, 1, ann),
        store.append(CODE, 1, joined('Bob')),
        store.append(CODE, 0, first),
        store.append(CODE, 3, ann),
      ];
      assert.deepEqual(await Promise.all(race), [true, false, false, false]);
      assert.deepEqual(await store.read(CODE, 0), [first, ann]);
      assert.deepEqual(await store.read(CODE, 1), [ann]);
      assert.deepEqual(await store.read('CDFHK', 0), []);
    },
  );

  test(`on ${kind}, no more entries are read than are wanted`, { skip }, async (context) => {
    const store = closedAfter(context, await storeFor(context));
    const entries = [opened(), ...['Ann', 'Bob', 'Cy'].map((name) => joined(name))];
    for (const [index, entry] of entries.entries()) await store.append(CODE, index, entry);
    assert.deepEqual(await store.read(CODE, 1, 2), entries.slice(1, 3));
    assert.deepEqual(await store.read(CODE, 3, 2), entries.slice(3));
  });

  test(`on ${kind}, a room of format 1 opens whole and plays on`, { skip }, async (context) => {
    context.mock.timers.enable({ apis: ['Date'], now: SAMPLE.at(-1)!.at });
    const store = await storeFor(context);
    for (const [index, entry] of SAMPLE.entries()) await store.append(CODE, index, entry);
    const ann = device(context, (await serve(context, { store })).url, ANNS_TOKEN);
    accepted(await ann.enter(CODE));
    const { records, pieces } = ann.latest!;
    assert.deepEqual(
      ann.people!.members.map(({ name, place }) => `${name} ${place}`),
      ['Di 2', 'Ann 0', 'Bob 1', 'Hal host'],
    );
    assert.deepEqual(
      records!.map(({ players }) => players.map(({ cents }) => cents / 100)),
      [
        [100, 0],
        [14_600, 0],
        [0, 100],
        [0, 200],
      ],
    );
    assert.equal(folded(SAMPLE).standings[1].winnings, 300_00);
    assert.deepEqual(Object.keys(pieces), ['24', '25']);
    accepted(
      await move(ann, {
        type: 'play',
        seat: 0,
        intent: { type: 'guess', text: 'straight to quimby' },
      }),
    );
    assert.equal(ann.latest!.game!.outcome, 'won');
  });
}

/** How often the event loop came round while this was done. */
async function turnsDuring(work: Promise<unknown>) {
  let [turns, done] = [0, false];
  const finish = () => (done = true);
  for (work.then(finish, finish); !done; turns++) await setImmediate();
  await work;
  return turns;
}

test('a full room is folded a little at a time', async (context) => {
  const server = await serve(context);
  const { code, tv } = await openParty(context, server, []);
  const [first] = await server.store.read(code, 0);
  const filler = { type: 'placed', member: 0, place: 'watcher', at: first.at } as const;
  const entries = [first, ...Array<Entry>(ROOM_LIMITS.entries - 1).fill(filler)];
  const log = new RoomLog(code, server.store, () => undefined);
  tv.close();
  context.mock.method(server.store, 'read', async (_: string, from: number, most = Infinity) =>
    entries.slice(from, from + most),
  );
  assert.ok((await turnsDuring(log.catchUp())) > 2);
  assert.equal(log.room.length, ROOM_LIMITS.entries);
});

for (const [kind, storeFor] of Object.entries(STORES)) {
  test(
    `on ${kind}, a long room is read whole`,
    { skip: kind === 'Redis' && NO_REDIS },
    async (context) => {
      const store = closedAfter(context, await storeFor(context));
      const entries = [opened(), ...range(999).map((index) => joined(`${index}`))];
      for (const [index, entry] of entries.entries()) await store.append(CODE, index, entry);
      const reading = store.read(CODE, 0);
      assert.ok((await turnsDuring(reading)) > 1);
      assert.deepEqual(await reading, entries);
    },
  );
}

test('on disk, a sweep reaches every room, and deletes a long one whole', async (context) => {
  const folder = scratchFolder();
  const store = new DiskStore(folder);
  await Promise.all(range(450).map((room) => store.append(`${room}`, 0, opened())));
  for (const index of range(450)) await store.append('0', index + 1, joined('Ann'));
  await store.sweep(Date.now() + ROOM_LIFETIME);
  await store.close();
  const file = new DataFile(folder);
  context.after(() => file.close());
  assert.deepEqual([file.summaries.getCount(), file.entries.getCount()], [0, 0]);
});

test('on Redis, entries that release 1 stored are read', { skip: NO_REDIS }, async (context) => {
  const url = await redisUrl(context);
  const redis = await createClient({ url }).connect();
  await redis.rPush(
    `concentration:room:${CODE}`,
    SAMPLE.map((entry) => JSON.stringify(entry)),
  );
  redis.destroy();
  const store = closedAfter(context, await RedisStore.connect(url));
  const late = joined('Eve');
  await store.append(CODE, SAMPLE.length, late);
  assert.deepEqual(await store.read(CODE, 0), [...SAMPLE, late]);
});

test('a room of a newer format is refused, and left as it is', async (context) => {
  const { store, url } = await serve(context);
  const entry = opened(Date.now(), ROOM_FORMAT + 1);
  await store.append(CODE, 0, entry);
  assert.equal(refusal(await device(context, url).enter(CODE, 'Ann')).refused, 'newer-room');
  assert.deepEqual(await store.read(CODE, 0), [entry]);
});

test('on disk, a room is deleted a day after its last entry, and no sooner', async (context) => {
  const store = closedAfter(context, new DiskStore(scratchFolder()));
  const now = Date.now();
  for (const [code, lastAt] of [
    ['CDFHJ', now],
    ['CDFHK', now + 1],
  ] as const) {
    await store.append(code, 0, opened(now - 1000));
    await store.append(code, 1, joined('Ann', lastAt));
  }
  await store.sweep(now + ROOM_LIFETIME);
  assert.equal((await store.read('CDFHK', 0)).length, 2);
  assert.equal(await store.append('CDFHJ', 0, opened()), true);
  assert.equal((await store.read('CDFHJ', 0)).length, 1);
});

test(
  'on Redis, every key expires, and each entry gives its room another day',
  { skip: NO_REDIS },
  async (context) => {
    const url = await redisUrl(context);
    const store = closedAfter(context, await RedisStore.connect(url));
    const redis = await createClient({ url }).connect();
    const room = `concentration:room:${CODE}`;
    await store.append(CODE, 0, opened());
    await redis.expire(room, 3600);
    await Promise.all([
      store.append(CODE, 1, joined('Ann')),
      store.attend(CODE, [0], true),
      store.check(),
    ]);
    const lives = await Promise.all((await redis.keys('*')).map((key) => redis.pTTL(key)));
    const hours = Math.round((await redis.ttl(room)) / 3600);
    redis.destroy();
    assert.ok(!lives.includes(-1));
    assert.equal(hours, 24);
  },
);

test(
  'on Redis, the members of a server that has fallen silent become away',
  { skip: NO_REDIS },
  async (context) => {
    const url = await redisUrl(context);
    const [one, other] = [
      closedAfter(context, await RedisStore.connect(url)),
      closedAfter(context, await RedisStore.connect(url)),
    ];
    await one.attend(CODE, [0, 2], true);
    assert.deepEqual(await other.attend(CODE, [1], true), [0, 2]);
    context.mock.method(other, 'now', () => one.now() + 13_000);
    assert.deepEqual(await other.attend(CODE, [1], false), []);
  },
);

test('a disk with too little to spare takes no entry, but still gives its rooms', async (context) => {
  const folder = scratchFolder();
  const roomy = new DiskStore(folder);
  await roomy.append(CODE, 0, opened());
  await roomy.close();
  const store = closedAfter(context, new DiskStore(folder, { spareSpace: Infinity }));
  await assert.rejects(store.append(CODE, 1, joined('Ann')), /disk is full/);
  await assert.rejects(store.check(), /disk is full/);
  assert.equal((await store.read(CODE, 0)).length, 1);
});

const CAR_STARTS = SAMPLE.findIndex(({ type }) => type === 'bonus-acted');

for (const [what, ticksAt, timeLeft] of [
  ['each second takes a second off', [1000, 2000], 33_000],
  ['an hour’s outage takes hardly more than a tick off', [3_600_000], 33_800],
  [
    'a server whose own clock is a little behind takes nothing off twice',
    [1000, 700, 2000],
    33_000,
  ],
  ['setting the server’s time back stops nothing', [-3_600_000, -3_599_000, -3_598_000], 34_200],
] as const) {
  test(`on a bonus round’s clock, ${what}`, () => {
    const started = folded(SAMPLE.slice(0, CAR_STARTS + 1));
    const ticks = ticksAt.map((after): Entry => ({
      type: 'acted',
      at: SAMPLE[CAR_STARTS].at + after,
    }));
    assert.equal(stateIn(folded(ticks, started).series!.show.bonus, CAR_ROUND)!.timeLeft, timeLeft);
  });
}
