// How much of a store one address may fill, and all of them together.
import assert from 'node:assert/strict';
import { TestContext, test } from 'node:test';
import { createClient } from 'redis';
import { DiskStore } from '../../../src/server/rooms/disk-store';
import { freeSpaceIn } from '../../../src/server/rooms/disk/data-file';
import { RedisStore } from '../../../src/server/rooms/redis-store';
import { ROOM_LIFETIME, RoomStore } from '../../../src/server/rooms/store';
import { RoomClient } from '../../rooms/client';
import { accepted, call } from '../../rooms/party';
import { NO_REDIS } from '../../rooms/redis';
import { scratchFolder } from '../../rooms/scratch';
import { STORES, redisUrl } from './both-stores';
import { device, openParty, refusal, serve } from './fixtures';

const [SMALL, AMPLE] = [20_000, 1e9];

function from(context: TestContext, url: string, address: string) {
  return device(context, url, undefined, { extraHeaders: { 'X-Forwarded-For': address } });
}

async function untilRefused(ask: (count: number) => Promise<object>) {
  for (let count = 0; count < 1000; count++) {
    const answer = await ask(count);
    if ('refused' in answer) return refusal(answer).refused;
  }
  assert.fail('Nothing was refused.');
}

const fidgeting = (phone: RoomClient) => (count: number) =>
  phone.request({
    type: 'place',
    member: phone.welcome!.you,
    place: count % 2 ? 'new-seat' : 'watcher',
  });

async function passADay(context: TestContext, store: RoomStore) {
  if (store instanceof DiskStore) return store.sweep(Date.now() + ROOM_LIFETIME);
  context.mock.method(store, 'now', () => Date.now() + ROOM_LIFETIME + 1000);
}

for (const [kind, openerFor] of Object.entries(STORES)) {
  const skip = kind === 'Redis' && NO_REDIS;

  test(
    `on ${kind}, an address is refused new rooms before moves, and no other is refused`,
    { skip },
    async (context) => {
      const open = await openerFor(context, { account: SMALL, server: AMPLE });
      const server = await serve(context, { store: await open(), trustProxy: true });
      const party = await openParty(context, server);
      await party.start();
      assert.equal(await untilRefused(() => device(context, server.url).open()), 'share-used');
      await party.agree(call(party.phones[0], 1));
      accepted(await from(context, server.url, '192.0.2.1').open());
      assert.equal(party.tv.trouble, '');
    },
  );

  test(
    `on ${kind}, past its share an address can only wind its games up`,
    { skip },
    async (context) => {
      const open = await openerFor(context, { account: SMALL / 10, server: AMPLE });
      const server = await serve(context, { store: await open() });
      const party = await openParty(context, server);
      assert.equal(await untilRefused(fidgeting(party.phones[1])), 'share-used');
      accepted(
        await party.phones[0].request({ type: 'remove', member: party.phones[0].welcome!.you }),
      );
    },
  );

  test(
    `on ${kind}, a full server refuses new rooms from anywhere, and plays on`,
    { skip },
    async (context) => {
      const log = context.mock.method(console, 'error', () => undefined);
      const open = await openerFor(context, { account: AMPLE, server: SMALL });
      const server = await serve(context, { store: await open(), trustProxy: true });
      const party = await openParty(context, server);
      await party.start();
      const opening = (count: number) => from(context, server.url, `192.0.2.${count}`).open();
      assert.equal(await untilRefused(opening), 'server-full');
      assert.equal(await untilRefused(opening), 'server-full');
      await party.agree(call(party.phones[0], 1));
      assert.equal(log.mock.callCount(), 1);
    },
  );

  test(
    `on ${kind}, a share stays used through a restart, until its rooms expire`,
    { skip },
    async (context) => {
      const open = await openerFor(context, { account: SMALL / 10, server: AMPLE });
      const before = await serve(context, { store: await open() });
      await untilRefused(() => device(context, before.url).open());
      await before.close();
      const { url, store } = await serve(context, { store: await open() });
      assert.equal(refusal(await device(context, url).open()).refused, 'share-used');
      await passADay(context, store);
      accepted(await device(context, url).open());
    },
  );
}

test('a disk that is nearly full refuses new rooms, and takes moves', async (context) => {
  context.mock.method(console, 'error', () => undefined);
  const folder = scratchFolder();
  const roomy = await serve(context, { store: new DiskStore(folder) });
  const party = await openParty(context, roomy);
  await party.start();
  await roomy.close();
  const store = new DiskStore(folder, { spareSpace: freeSpaceIn(folder) / 2 });
  const { url } = await serve(context, { store });
  assert.equal(refusal(await device(context, url).open()).refused, 'server-full');
  accepted(await call(await party.bringBack(party.phones[0], url), 1));
});

test(
  'a Redis that is near its maxmemory refuses new rooms, and takes moves',
  { skip: NO_REDIS },
  async (context) => {
    context.mock.method(console, 'error', () => undefined);
    const url = await redisUrl(context);
    const server = await serve(context, { store: await RedisStore.connect(url) });
    const party = await openParty(context, server);
    await party.start();
    const redis = await createClient({ url }).connect();
    await redis.setRange('ballast', 18_000_000, 'x');
    const [, used] = /used_memory:(\d+)/.exec(await redis.info('memory'))!;
    await redis.configSet('maxmemory', `${Math.round(Number(used) / 0.9)}`);
    redis.destroy();
    assert.equal(refusal(await device(context, server.url).open()).refused, 'server-full');
    accepted(await call(party.phones[0], 1));
  },
);
