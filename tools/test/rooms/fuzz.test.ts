import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { Random, seededRandom } from '../../../src/engine/random';
import { ROOM_LIMITS } from '../../../src/engine/room/protocol';
import { RoomClient } from '../../rooms/client';
import { accepted, call } from '../../rooms/party';
import { libraryKit, storedRoom } from '../../rooms/server';
import { device, openParty, serve } from './fixtures';
import { anyRequest } from './random-requests';

/** FUZZ_ROUNDS=100 searches for longer. */
const SEEDS = Array.from({ length: Number(process.env['FUZZ_ROUNDS'] ?? 2) }, (_, seed) => seed);

const JUNK = [
  null,
  undefined,
  true,
  -1,
  0.5,
  NaN,
  '',
  'tick',
  'x'.repeat(2000),
  [],
  {},
  [[]],
  Buffer.from([0, 255]),
  JSON.parse('{"__proto__":{"type":"lobby"}}'),
  { toString: 1, length: 1e9 },
];

/** Replaces one part, at any depth, with junk. */
function damaged(value: unknown, random: Random): unknown {
  const keys = value && typeof value === 'object' ? Object.keys(value) : [];
  if (!keys.length || !random.below(5)) return random.pick(JUNK);
  const key = random.pick(keys);
  return Object.assign(structuredClone(value!), {
    [key]: damaged((value as Record<string, unknown>)[key], random),
  });
}

const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

/** What no Socket.IO client would write. */
const RAW_FRAMES = [
  '',
  '2',
  '2[',
  '2{}',
  '2[{"toString":1}]',
  '2["error",1]',
  '2["disconnect"]',
  '29["request",' + nested(100_000) + ']',
  '2["request",{"type":"set-up","changes":' + nested(3000) + '}]',
  '51-["request",{"_placeholder":true,"num":"splice"}]',
  '51-["request",' + nested(50_000) + ']',
  '5999999-["request"]',
  '399999[]',
  '0/elsewhere,',
  '0{"protocol":1}',
  '9',
  'x'.repeat(5 * ROOM_LIMITS.messageBytes),
  Buffer.alloc(100, 7),
];

function emit({ socket }: RoomClient, event: string, ...parts: unknown[]): Promise<object> {
  return (socket.emitWithAck as (...all: unknown[]) => Promise<object>)(event, ...parts);
}

/** Chance soon pauses or ends a crowd's show, and its moves are taken only in a round. */
async function freshRound(tv: RoomClient): Promise<void> {
  await tv.request({ type: 'lobby' });
  await tv.request({ type: 'set-up', changes: { way: 'everyone', pack: null, minutes: 10 } });
  if ('refused' in (await tv.request({ type: 'start' }))) return;
  await tv.until(() => tv.known.crowd?.phase === 'play');
}

for (const seed of SEEDS) {
  const way = seed % 2 ? 'everyone' : 'turns';

  test(`fuzz ${seed}, ${way}: every message is answered, none is a fault, and no other room changes`, async (context) => {
    const errors = context.mock.method(console, 'error');
    const random = seededRandom('messages', seed);
    const server = await serve(context, {
      kit: { ...libraryKit(), random: seededRandom(seed) },
      limits: { wrongCodesPerTenMinutes: 1e6 },
    });
    const [calm, wild] = [
      await openParty(context, server),
      await openParty(context, server, ['Ann', 'Bob', 'Cy']),
    ];
    await calm.start();
    await calm.agree(call(calm.phones[0], 1));
    const [before, lastUpdate] = [await server.store.read(calm.code, 0), calm.tv.latest];
    const senders = [...wild.devices, device(context, server.url)];
    const answers = { accepted: 0, refused: 0 };

    for (let count = 0; count < 2000; count++) {
      const at = random.below(senders.length);
      if (senders[at].dismissal) {
        senders[at] = device(context, server.url);
        await senders[at].enter(wild.code, `Guest ${count}`);
      }
      if (way === 'everyone' && count % 200 === 0) await freshRound(wild.tv);
      const sender = senders[at];
      const { crowd, own } = sender.known;
      const position = { move: wild.tv.latest!.move, dealt: crowd?.dealt, moves: own?.moves };
      const arrival = {
        type: 'enter',
        code: random.pick([calm.code, wild.code, 'AAAAA']),
        token: sender.token,
      };
      const [event, message] = random.below(8)
        ? ['request', { ...anyRequest(random, position), code: calm.code }]
        : [random.pick(['arrive', 'arrive', 'update', 'constructor']), arrival];
      const parts = random.below(40) ? [random.below(2) ? message : damaged(message, random)] : [];
      if (!random.below(10)) (sender.socket.emit as (...all: unknown[]) => void)(event, ...parts);
      const answer = await emit(sender, event, ...parts).catch(() => assert.ok(sender.dismissal));
      if (answer) answers['refused' in answer ? 'refused' : 'accepted']++;
    }

    assert.ok(answers.accepted > 20 && answers.refused > 500, JSON.stringify(answers));
    assert.equal(errors.mock.callCount(), 0);
    assert.deepEqual(await server.store.read(calm.code, 0), before);
    assert.equal(calm.tv.latest, lastUpdate);
    assert.ok((await storedRoom(server.store, wild.code)).length > 10);
    if (way === 'everyone') {
      assert.ok((await server.store.read(wild.code, 0)).some(({ type }) => type === 'moves'));
    }
    assert.equal((await calm.play())[0].game!.outcome, 'won');
  });
}

test('frames that are no messages at all cost their sender the line at most', async (context) => {
  const errors = context.mock.method(console, 'error');
  const server = await serve(context);
  const party = await openParty(context, server);
  await party.start();
  const before = await server.store.read(party.code, 0);
  for (const frame of RAW_FRAMES) {
    const tab = device(context, server.url, party.phones[0].token);
    accepted(await tab.enter(party.code));
    const { engine } = tab.socket.io;
    engine.write(frame);
    // The second part of a binary message, and then something that is sure to end the line.
    engine.write(Buffer.alloc(1));
    engine.write('!');
    await once(engine as never, 'close');
  }
  assert.equal(errors.mock.callCount(), 0);
  assert.deepEqual(await server.store.read(party.code, 0), before);
  accepted(await call(party.phones[0], 1));
});
