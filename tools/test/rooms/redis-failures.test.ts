// Redis fails over or falls silent, and its servers' clocks differ. The servers are the real command.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { TestContext, describe, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { createClient } from 'redis';
import { RedisStore } from '../../../src/server/rooms/redis-store';
import { RoomClient } from '../../rooms/client';
import { commandFile, startCommand } from '../../rooms/command';
import { accepted, call } from '../../rooms/party';
import { NO_REDIS, startRedis } from '../../rooms/redis';
import { Relay } from '../../rooms/relay';
import { Child, freePort, scratchFolder } from '../../rooms/scratch';
import { device, openParty } from './fixtures';

async function redisFor(context: TestContext) {
  const { url, child } = await startRedis();
  const admin = await createClient({ url }).connect();
  context.after(() => (admin.destroy(), child.stop()));
  return { url, admin, port: Number(new URL(url).port) };
}

async function relayTo(context: TestContext, target: string | null) {
  const relay = await Relay.to(target);
  context.after(() => relay.close());
  return relay;
}

async function gameThrough(context: TestContext, { port }: Relay) {
  const server = await startCommand('--redis', `redis://127.0.0.1:${port}`);
  context.after(() => server.child.stop());
  const party = await openParty(context, server);
  await party.start();
  return party;
}

/** As a page does. */
async function insistOnCall(phone: RoomClient, square: number) {
  while ('refused' in (await call(phone, square))) await setTimeout(100);
}

function run(context: TestContext, redis: string, ...nodeFlags: string[]) {
  const args = [...nodeFlags, commandFile(), '--port', '0', '--redis', redis];
  const child = new Child(spawn(process.execPath, args));
  context.after(() => child.stop());
  return child;
}

describe('with Redis', { skip: NO_REDIS }, () => {
  test('after a failover, play goes on at the new primary', async (context) => {
    const [first, second] = [await redisFor(context), await redisFor(context)];
    await first.admin.configSet('repl-diskless-sync-delay', '0');
    await second.admin.replicaOf('127.0.0.1', first.port);
    const relay = await relayTo(context, first.url);
    const party = await gameThrough(context, relay);
    const list = `concentration:room:${party.code}`;
    const length = await first.admin.lLen(list);
    while ((await second.admin.lLen(list)) < length) await setTimeout(50);
    await second.admin.sendCommand(['REPLICAOF', 'NO', 'ONE']);
    await first.admin.replicaOf('127.0.0.1', second.port);
    relay.target = second.url;
    await insistOnCall(party.phones[0], 1);
    assert.equal(await second.admin.lLen(list), length + 1);
    await party.tv.until(() => !party.tv.trouble);
  });

  test('when Redis falls silent, the server reconnects', async (context) => {
    const relay = await relayTo(context, (await redisFor(context)).url);
    const party = await gameThrough(context, relay);
    relay.silence();
    await insistOnCall(party.phones[0], 1);
    await party.tv.until(({ game }) => game!.squares[0].face === 'prize');
  });

  test('a server that is idle notices the silence by itself', async (context) => {
    const { url } = await redisFor(context);
    const relay = await relayTo(context, url);
    const idle = await RedisStore.connect(`redis://127.0.0.1:${relay.port}`);
    const busy = await RedisStore.connect(url);
    context.after(() => Promise.all([idle.close(), busy.close()]));
    let heard = '';
    idle.onChange = (code) => (heard = code);
    relay.silence();
    while (!heard) await Promise.all([busy.attend('CDFHJ', [0], true), setTimeout(100)]);
    assert.equal(heard, 'CDFHJ');
  });

  test('the command exits 1 if Redis takes the connection and says nothing', async (context) => {
    const child = run(context, `redis://127.0.0.1:${(await relayTo(context, null)).port}`);
    assert.deepEqual(await once(child.process, 'close'), [1, null]);
    assert.match(child.output, /cannot reach Redis at .* \(Redis did not answer\.\)/);
  });

  test('the command exits 1 if it is given a replica', async (context) => {
    const { url, admin } = await redisFor(context);
    await admin.replicaOf('127.0.0.1', await freePort());
    const child = run(context, url);
    assert.deepEqual(await once(child.process, 'close'), [1, null]);
    assert.match(child.output, /READONLY/);
  });

  test('the command exits 1 if it is given a Redis Cluster', async (context) => {
    const port = await freePort();
    const place = ['--bind', '127.0.0.1', '--port', `${port}`, '--dir', scratchFolder()];
    const cluster = ['--cluster-enabled', 'yes', '--cluster-port', `${await freePort()}`];
    const node = new Child(spawn('redis-server', [...place, ...cluster]));
    context.after(() => node.stop());
    await node.prints(/Ready to accept connections/);
    const child = run(context, `redis://127.0.0.1:${port}`);
    assert.deepEqual(await once(child.process, 'close'), [1, null]);
    assert.match(child.output, /CLUSTERDOWN|CROSSSLOT/);
  });

  for (const seconds of [15, -15]) {
    test(`a server whose clock is ${seconds} s out sees who is present, and stamps Redis’s time`, async (context) => {
      const { url, admin } = await redisFor(context);
      const skew = `const now = Date.now; Date.now = () => now() + ${seconds * 1000};`;
      const [[right], [wrong]] = await Promise.all(
        [[], ['--import', `data:text/javascript,${skew}`]].map((flags) =>
          run(context, url, ...flags).prints(/http:\S+\//),
        ),
      );
      const party = await openParty(context, { url: right }, ['Ann']);
      const bob = await party.join('Bob', device(context, wrong));
      for (const { people } of [party.tv, bob]) {
        assert.ok(people!.members.every(({ present }) => present));
      }
      const from = Date.now();
      accepted(await device(context, wrong).enter(party.code, 'Cy'));
      const { at } = JSON.parse((await admin.lIndex(`concentration:room:${party.code}`, -1))!);
      assert.ok(at > from - 3000 && at < Date.now() + 3000, `${at - from} ms out`);
    });
  }
});
