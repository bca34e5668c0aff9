// One room's stored entries are harmed, and no other room knows of it.
import assert from 'node:assert/strict';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { TestContext, test } from 'node:test';
import { createClient } from 'redis';
import { DataFile, RoomSummary } from '../../../src/server/rooms/disk/data-file';
import { startCommand } from '../../rooms/command';
import { accepted, call } from '../../rooms/party';
import { NO_REDIS, startRedis } from '../../rooms/redis';
import { scratchFolder } from '../../rooms/scratch';
import { device, openParty, refusal } from './fixtures';

/** The room was opened, and then Ann and Bob joined. */
const [OPENED, BOB_JOINED] = [0, 2];

interface Harms {
  readonly args: string[];
  remove(code: string, index: number): Promise<unknown>;
  /** Removes an entry that a server which holds the room will miss. */
  lose(code: string): Promise<unknown>;
  replace(code: string, index: number, text: string): Promise<unknown>;
  changeOneLetter(code: string, index: number): Promise<unknown>;
}

const STORES: Record<string, (context: TestContext) => Promise<Harms>> = {
  async disk(context) {
    const folder = scratchFolder();
    const file = new DataFile(folder);
    context.after(() => file.close());
    return {
      args: ['--data', folder],
      remove: (code, index) => file.entries.remove([code, index]),
      lose: (code) => file.entries.remove([code, (file.summaryOf(code) as RoomSummary).length - 1]),
      replace: (code, index, text) => file.entries.put([code, index], Buffer.from(text)),
      changeOneLetter(code, index) {
        const bytes = Buffer.from(file.entries.get([code, index])!);
        bytes[20] ^= 1;
        return file.entries.put([code, index], bytes);
      },
    };
  },
  async Redis(context) {
    const { url, child } = await startRedis();
    const redis = await createClient({ url }).connect();
    context.after(() => (redis.destroy(), child.stop()));
    const list = (code: string) => `concentration:room:${code}`;
    const textAt = async (code: string, index: number) => (await redis.lIndex(list(code), index))!;
    return {
      args: ['--redis', url],
      remove: async (code, index) => redis.lRem(list(code), 1, await textAt(code, index)),
      lose: async (code) => redis.lRem(list(code), 1, await textAt(code, BOB_JOINED)),
      replace: (code, index, text) => redis.lSet(list(code), index, text),
      changeOneLetter: async (code, index) =>
        redis.lSet(list(code), index, (await textAt(code, index)).replace('"Bob"', '"Rob"')),
    };
  },
};

async function command(context: TestContext, args: string[]) {
  const started = await startCommand(...args);
  context.after(() => started.child.stop());
  return started;
}

async function gameAt(context: TestContext, server: { url: string }) {
  const party = await openParty(context, server);
  await party.start();
  return party;
}

for (const [kind, harmsFor] of Object.entries(STORES)) {
  const skip = kind === 'Redis' && NO_REDIS;

  test(
    `on ${kind}, a harmed room is refused after a restart, and logged once`,
    { skip },
    async (context) => {
      const harms = await harmsFor(context);
      const before = await command(context, harms.args);
      const ways = {
        'the first entry removed': (code: string) => harms.remove(code, OPENED),
        'an entry removed': (code: string) => harms.remove(code, BOB_JOINED),
        'an entry that is no JSON': (code: string) => harms.replace(code, BOB_JOINED, '{"type":'),
        'an entry that is null': (code: string) => harms.replace(code, BOB_JOINED, 'null'),
        'an entry that cannot follow': (code: string) =>
          harms.replace(code, BOB_JOINED, '{"type":"acted","at":1}'),
        'one letter changed': (code: string) => harms.changeOneLetter(code, BOB_JOINED),
      };
      const sound = await gameAt(context, before);
      const parties = await Promise.all(Object.keys(ways).map(() => gameAt(context, before)));
      await before.child.stop('SIGTERM');
      const { url, child } = await command(context, harms.args);
      const ann = await sound.bringBack(sound.phones[0], url);
      for (const [index, [way, harm]] of Object.entries(ways).entries()) {
        const { code, phones } = parties[index];
        await harm(code);
        for (const { token } of phones) {
          assert.equal(
            refusal(await device(context, url, token).enter(code)).cause,
            'damaged',
            way,
          );
        }
      }
      accepted(await call(ann, 1));
      assert.equal(ann.trouble, '');
      assert.equal(await child.stop('SIGTERM'), 0);
      assert.deepEqual(
        child.output.match(/(?<=^concentration: ).*?(?= is damaged|$)/gm),
        parties.map(({ code }) => `room ${code}`),
      );
    },
  );

  test(
    `on ${kind}, a room that is harmed in play is told once, alone`,
    { skip },
    async (context) => {
      const harms = await harmsFor(context);
      const server = await command(context, harms.args);
      const [sound, harmed] = [await gameAt(context, server), await gameAt(context, server)];
      const told: string[] = [];
      harmed.tv.socket.on('dismissed', ({ refused }) => told.push(refused));
      const closed = new Promise((resolve) => harmed.tv.socket.once('disconnect', resolve));
      await harms.lose(harmed.code);
      await closed;
      assert.equal(told.length, 1);
      assert.equal(told[0], 'damaged-room');
      accepted(await call(sound.phones[0], 1));
      assert.equal(sound.tv.trouble, '');
      assert.equal(await server.child.stop('SIGTERM'), 0);
    },
  );
}

test('a room whose key has gone is damaged', async (context) => {
  const folder = scratchFolder();
  const before = await command(context, ['--data', folder]);
  const { code, tv } = await gameAt(context, before);
  await before.child.stop();
  const keys = join(folder, 'room-keys');
  rmSync(join(keys, readdirSync(keys)[0]));
  const { url } = await command(context, ['--data', folder]);
  assert.equal(refusal(await device(context, url, tv.token).enter(code)).cause, 'damaged');
});
