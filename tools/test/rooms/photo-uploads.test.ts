// What a room takes as a photo, how much, and for how long.
import assert from 'node:assert/strict';
import { TestContext, test } from 'node:test';
import { createClient } from 'redis';
import { range } from '../../../src/engine/numbers';
import { photoRebus } from '../../../src/engine/rebus/notation';
import { NO_PHOTOS, copyOf, subjectsOf } from '../../../src/engine/room/photos/held-photos';
import { entryForPhotoPart } from '../../../src/engine/room/photos/photo-parts';
import { PhotoPart, ROOM_LIMITS } from '../../../src/engine/room/protocol';
import { DiskStore } from '../../../src/server/rooms/disk-store';
import { DataFile } from '../../../src/server/rooms/disk/data-file';
import { QUOTA } from '../../../src/server/rooms/quota';
import { RedisStore, attachmentsOf, listOf } from '../../../src/server/rooms/redis-store';
import { ROOM_LIFETIME, RoomStore } from '../../../src/server/rooms/store';
import { segment } from '../../../src/testing/image-bytes';
import { RoomClient } from '../../rooms/client';
import { Party, accepted, move } from '../../rooms/party';
import { NO_REDIS } from '../../rooms/redis';
import { scratchFolder } from '../../rooms/scratch';
import { libraryKit, storedRoom } from '../../rooms/server';
import { STORES, redisUrl } from './both-stores';
import { device, openParty, refusal, serve } from './fixtures';
import {
  ALBUM,
  BABY,
  CAKE,
  GRAN,
  Wire,
  choose,
  labelledJpeg,
  partsFor,
  tilesOf,
  upload,
} from './photo-fixtures';

const BABYS = photoRebus(BABY);
/** Bytes for each tile, which make a photo come in several parts. */
const REAL_SIZE = 2500;

const send = (client: RoomClient, part: PhotoPart) => client.request({ type: 'photo-part', part });
const giveUp = (party: Party) =>
  party.agree(move(party.tv, { type: 'play', seat: 0, intent: { type: 'give-up' } }));

async function lobby(context: TestContext, store?: RoomStore) {
  const server = await serve(context, store && { store });
  const party = await openParty(context, server);
  return { server, party, tv: party.tv, pack: await choose(party.tv) };
}

async function redisClient(context: TestContext, url: string) {
  const redis = await createClient({ url })
    .on('error', () => undefined)
    .connect();
  context.after(() => redis.destroy());
  return redis;
}

test('only the staff may send photos, or ask which are missing', async (context) => {
  const { party, tv, pack } = await lobby(context);
  const [[ann], [part]] = [party.phones, partsFor(pack, BABYS)];
  assert.equal(refusal(await send(ann, part)).refused, 'staff-only');
  assert.equal(refusal(await ann.request({ type: 'missing-photos', pack })).refused, 'staff-only');
  accepted(await tv.request({ type: 'place', member: 1, place: 'host' }));
  accepted(await send(ann, part));
});

for (const way of ['turns', 'everyone'] as const) {
  test(`Start waits for the last tile of the last photo, for ${way}`, async (context) => {
    const { tv, pack } = await lobby(context);
    accepted(await tv.request({ type: 'set-up', changes: { way } }));
    const parts = subjectsOf(ALBUM)
      .toReversed()
      .flatMap((subject) => partsFor(pack, subject, REAL_SIZE));
    for (const part of parts.slice(0, -1)) accepted(await send(tv, part));
    assert.equal(refusal(await tv.request({ type: 'start' })).refused, 'photos-missing');
    assert.ok(tv.lobby!.awaitsPhotos);
    accepted(await send(tv, parts.at(-1)!));
    assert.ok(!tv.lobby!.awaitsPhotos);
    accepted(await tv.request({ type: 'start' }));
  });
}

test('an upload goes on after a lost connection, even if it is cut into other parts', async (context) => {
  const { party, tv, pack } = await lobby(context);
  accepted(await send(tv, partsFor(pack, BABYS, REAL_SIZE)[0]));
  accepted(await send(tv, partsFor(pack, ALBUM.puzzles[1].rebus)[0]));
  await party.drop(tv);
  const wire = new Wire(await party.bringBack(tv));
  const { missing } = accepted(await party.tv.request({ type: 'missing-photos', pack }));
  assert.deepEqual(missing!.slice(0, 2), [0, 2]);
  await upload(party.tv, ALBUM, REAL_SIZE / 2);
  await party.agree(party.tv.request({ type: 'start' }));
  await giveUp(party);
  assert.deepEqual(wire.tiles(BABYS), tilesOf(BABYS));
});

test('a part that is sent twice is stored once', async (context) => {
  const { tv, pack } = await lobby(context);
  const [part] = partsFor(pack, BABYS);
  accepted(await send(tv, part));
  assert.equal(refusal(await send(tv, part)).cause, 'stale');
});

test('a bad piece is refused with its cause, and nothing is stored', async (context) => {
  const { server, party, tv, pack } = await lobby(context);
  const [copy] = partsFor(pack, copyOf(CAKE));
  const good = Buffer.from(copy.jpegs[0], 'base64');
  const base64 = (...bytes: (Buffer | string)[]) =>
    Buffer.concat(bytes.map((one) => Buffer.from(one))).toString('base64');
  const noted = (marker: number) => labelledJpeg('cake', 2, segment(marker, Buffer.from('GPS')));
  const tiles = partsFor(pack, BABYS, REAL_SIZE);
  const bad: [string, Partial<PhotoPart>][] = [
    ['not-a-jpeg', { jpegs: [base64('<svg xmlns="http://www.w3.org/2000/svg"/>')] }],
    ['not-a-jpeg', { jpegs: [base64(good.subarray(0, -2))] }],
    ['not-a-jpeg', { jpegs: [''] }],
    ['not-a-jpeg', { jpegs: [base64(good.subarray(0, 2), good.subarray(-2))] }],
    ['not-a-jpeg', { jpegs: [`${copy.jpegs[0]}"/><script>`] }],
    ['unreadable', { jpegs: [] }],
    ['unreadable', { descriptions: { [CAKE]: 'x'.repeat(201) } }],
    ['photo-metadata', { jpegs: [noted(0xe1)] }],
    ['photo-metadata', { jpegs: [noted(0xfe)] }],
    ['photo-metadata', { jpegs: [base64(good, 'GPS')] }],
    ['oversized-photo', { jpegs: [labelledJpeg('cake', 30_000)] }],
    ['oversized-photo', { subject: BABYS, jpegs: [labelledJpeg('a whole photo', 900)] }],
    ['many-bytes', { jpegs: [labelledJpeg('x'.repeat(200_000))] }],
    ['stray-photo', { jpegs: [...copy.jpegs, ...copy.jpegs] }],
    ['stray-photo', { subject: copyOf(GRAN) }],
    ['stray-photo', { subject: '[bee' }],
    ['stray-photo', { pack: 'another' }],
    ['stray-photo', tiles[1]],
  ];
  const before = await storedRoom(server.store, party.code);
  for (const [code, change] of bad) {
    const { refused } = refusal(await send(tv, { ...copy, ...change }));
    assert.equal(refused, code, JSON.stringify(change).slice(0, 200));
  }
  assert.equal((await storedRoom(server.store, party.code)).length, before.length);
});

test('one puzzle’s photos may weigh only so much', async (context) => {
  const { tv, pack } = await lobby(context);
  const refusals = [];
  for (const part of partsFor(pack, BABYS, ROOM_LIMITS.puzzlePhotoBytes / 120)) {
    const answer = await send(tv, part);
    if ('refused' in answer) refusals.push(answer.refused);
  }
  assert.equal(refusals[0], 'heavy-photo');
});

test('a room takes photos up to its limit, and not a byte more', async (context) => {
  const { server, party, pack } = await lobby(context);
  const room = { ...(await storedRoom(server.store, party.code)), ...NO_PHOTOS };
  const [part] = partsFor(pack, copyOf(CAKE));
  const outcomes = range(2).map((over) => {
    const photoBytes = ROOM_LIMITS.photoBytes - part.jpegs[0].length + over;
    const entry = entryForPhotoPart({ ...room, photoBytes }, part, libraryKit());
    return 'refused' in entry ? entry.refused : entry.type;
  });
  assert.deepEqual(outcomes, ['photo-part', 'no-space-for-photos']);
});

for (const [kind, openerFor] of Object.entries(STORES)) {
  const skip = kind === 'Redis' && NO_REDIS;

  test(`on ${kind}, photos outlast the server`, { skip }, async (context) => {
    const open = await openerFor(context, QUOTA);
    const { server, party, tv } = await lobby(context, await open());
    await upload(tv, ALBUM, REAL_SIZE);
    await party.agree(tv.request({ type: 'start' }));
    await giveUp(party);
    await server.close();
    const { url } = await serve(context, { store: await open() });
    const wire = new Wire(device(context, url, party.phones[0].token));
    accepted(await wire.client.enter(party.code));
    assert.deepEqual(wire.tiles(BABYS), tilesOf(BABYS));
  });

  test(`on ${kind}, a room is read back without its pixels`, { skip }, async (context) => {
    const { server, party, tv } = await lobby(context, await (await openerFor(context, QUOTA))());
    await upload(tv);
    assert.doesNotMatch(JSON.stringify(await server.store.read(party.code, 0)), /\/9j\//);
  });

  for (const [scope, refused] of [
    ['account', 'share-used'],
    ['server', 'server-full'],
  ] as const) {
    test(`on ${kind}, photos count against the ${scope}’s share`, { skip }, async (context) => {
      // Photos can wait, so they are refused at half of it.
      const open = await openerFor(context, { ...QUOTA, [scope]: 400_000 });
      const { tv, pack } = await lobby(context, await open());
      const [first, second] = partsFor(pack, BABYS, REAL_SIZE);
      accepted(await send(tv, first));
      assert.equal(refusal(await send(tv, second)).refused, refused);
    });
  }
}

test('on disk, photos are encrypted, and are deleted with their room', async (context) => {
  const folder = scratchFolder();
  const store = new DiskStore(folder);
  const { server, tv } = await lobby(context, store);
  await upload(tv);
  const values = () => {
    const file = new DataFile(folder);
    context.after(() => file.close());
    return [...file.entries.getRange()].map(({ value }) => value.toString('latin1'));
  };
  assert.ok(values().join().length > 10_000);
  assert.doesNotMatch(values().join(), /\/9j\/[\w+/]{20}/);
  await store.sweep(Date.now() + ROOM_LIFETIME);
  assert.deepEqual(values(), []);
  await server.close();
});

test('on Redis, photos expire with their room', { skip: NO_REDIS }, async (context) => {
  const url = await redisUrl(context);
  const { party, tv } = await lobby(context, await RedisStore.connect(url));
  await upload(tv);
  const redis = await redisClient(context, url);
  const keys = [listOf(party.code), attachmentsOf(party.code)];
  for (const key of keys) await redis.pExpire(key, 60_000);
  accepted(await tv.request({ type: 'lock', locked: true }));
  for (const key of keys) {
    assert.equal(Math.round((await redis.pTTL(key)) / 60_000), ROOM_LIFETIME / 60_000);
  }
});

test('on Redis, a garbled photo closes its room', { skip: NO_REDIS }, async (context) => {
  context.mock.method(console, 'error', () => undefined);
  const url = await redisUrl(context);
  const { party, tv } = await lobby(context, await RedisStore.connect(url));
  await upload(tv);
  const redis = await redisClient(context, url);
  for (const [index, text] of Object.entries(await redis.hGetAll(attachmentsOf(party.code)))) {
    await redis.hSet(attachmentsOf(party.code), index, text.replace('/9j/', '/9J/'));
  }
  await party.agree(tv.request({ type: 'start' }));
  const dismissed = new Promise((resolve) => party.phones[0].socket.once('dismissed', resolve));
  await giveUp(party).catch(() => undefined);
  assert.equal(refusal((await dismissed) as object).refused, 'damaged-room');
});

test('a device that misses a piece because the store fails is cut off, and has it on its return', async (context) => {
  context.mock.method(console, 'error', () => undefined);
  const { server, party, tv } = await lobby(context);
  await upload(tv);
  await party.agree(tv.request({ type: 'start' }));
  const failing = context.mock.method(server.store, 'attachment', () =>
    Promise.reject(new Error('The store is down.')),
  );
  await assert.rejects(giveUp(party));
  failing.mock.restore();
  const wire = new Wire(device(context, server.url, party.phones[0].token));
  accepted(await wire.client.enter(party.code));
  assert.deepEqual(wire.tiles(BABYS), tilesOf(BABYS));
});
