// What a crowd's devices are told: all that they need, each move once, and little more for a larger crowd.
import assert from 'node:assert/strict';
import { TestContext, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { range } from '../../../src/engine/numbers';
import { seededRandom } from '../../../src/engine/random';
import { Known, NOTHING_KNOWN, withNews } from '../../../src/engine/room/crowd/news';
import { Newsroom } from '../../../src/engine/room/crowd/newsroom';
import { ROOM_LIMITS } from '../../../src/engine/room/protocol';
import { RoomClient } from '../../rooms/client';
import { CrowdPlayer, isOnPodium } from '../../rooms/crowd-player';
import { FoldedCrowd, packOf, tokenOf } from '../../rooms/folded-crowd';
import { Party, accepted } from '../../rooms/party';
import { device, openParty, refusal, serve } from './fixtures';
import { anyRequest, onwardInCrowd, positionIn } from './random-requests';
import { CODE, SteppedCrowd, comeBack, nextMove } from './stepped-crowd';

/** FUZZ_ROUNDS=100 searches for longer. */
const SEEDS = range(Number(process.env['FUZZ_ROUNDS'] ?? 2));

/** What is drawn of it. A round's pieces and marks linger unseen until the next is dealt. */
function drawnFrom({ me, members, crowd, own, pieces, marks }: Known) {
  const drawn = {
    me,
    members: Object.fromEntries(members),
    crowd,
    own,
    pieces: crowd?.kind ? pieces : {},
    marks: Object.fromEntries([...marks].filter(([seat]) => crowd?.kind && members.has(seat))),
  };
  return JSON.parse(JSON.stringify(drawn));
}

function shownOn({ known, people, lobby, latest }: RoomClient) {
  const { moment } = latest!;
  return { ...drawnFrom(known), people, moment, lobby: moment ? null : lobby };
}

/** Marks and absences come in their own time. */
async function eventuallyEqual(read: () => [unknown, unknown], what: string) {
  for (let tries = 0; tries < 1000 && !isDeepStrictEqual(...read()); tries++) await setTimeout(10);
  const [actual, expected] = read();
  assert.deepEqual({ what, knows: actual }, { what, knows: expected });
}

for (const seed of SEEDS) {
  test(`fuzz ${seed}: what a device knows from changes is what a new connection, or a new server, would tell it`, async (context) => {
    const random = seededRandom('news', seed);
    const folded = new FoldedCrowd(5, `${seed}`);
    const crowd = await SteppedCrowd.from(context, folded);
    const [server] = crowd.servers;
    await crowd.gather();
    const connected = () => crowd.devices.filter(({ socket }) => socket.connected);
    const deviceOf = (id: number) => connected().find(({ welcome }) => welcome!.you === id);
    const phases = new Set<string>();

    async function comeOrGo(step: number) {
      const { id } = random.pick(crowd.room.members);
      const gone = crowd.devices.find(({ welcome }) => welcome!.you === id)!;
      if (id && deviceOf(id) && connected().length > 4) return deviceOf(id)!.close();
      const client = device(context, server.url, deviceOf(id) ? tokenOf(`${step}`) : gone.token);
      if ('code' in (await client.enter(CODE, `Guest ${step}`))) crowd.devices.push(client);
    }

    for (let step = 0; step < 250 || !phases.has('podium'); step++) {
      const member = random.pick(connected()).welcome!.you;
      const stray = anyRequest(random, positionIn(crowd.room, member));
      const [id, request] = random.below(4)
        ? onwardInCrowd(crowd.room, random)
        : [random.pick([0, member]), stray];
      if (!random.below(25)) await comeOrGo(step);
      else await deviceOf(id)?.request(request);
      await crowd.settle();
      const ticks = crowd.room.crowd && request.type === 'move' && random.below(3);
      if (ticks) await crowd.tick(crowd.room.crowd!.phase === 'play' ? 1 + random.below(2) : 1);
      phases.add(`${crowd.room.crowd?.phase}`);

      const what = `step ${step}: ${JSON.stringify(request)}`;
      const client = random.pick(connected());
      const tab = device(context, server.url, client.token);
      accepted(await tab.enter(CODE));
      await eventuallyEqual(() => [shownOn(client), shownOn(tab)], what);
      tab.close();
      // Solvers are counted as the clock moves on.
      if (!ticks || crowd.room.crowd!.paused || random.below(4)) continue;
      const newsroom = new Newsroom(folded.kit);
      const present = connected().map(({ welcome }) => welcome!.you);
      newsroom.edition(crowd.room, { present, unstaffed: false }, null);
      newsroom.marksNews();
      for (const one of connected()) {
        const afresh = drawnFrom(withNews(NOTHING_KNOWN, newsroom.whole(one.welcome!.you)));
        await eventuallyEqual(() => [drawnFrom(one.known), afresh], what);
      }
    }
    for (const phase of ['card', 'play', 'finale', 'standings'])
      assert.ok(phases.has(phase), phase);
  });
}

test('guests who take turns are told who watches, until they are a crowd', async (context) => {
  const party = await openParty(context, await serve(context), []);
  accepted(await party.tv.choose({ way: 'turns' }));
  for (const at of range(15)) await party.join(`Pupil ${at}`);
  const [ann] = party.phones;
  await ann.until(() => ann.people!.members.length === 16);
  await party.join('One more');
  await ann.until(() => ann.people!.members.length === 5);
});

test('the moves of a whole crowd, sent at once and each twice, all count once', async (context) => {
  const folded = new FoldedCrowd(30).start({ pack: packOf(3) }).until('play', 'race');
  const crowd = await SteppedCrowd.from(context, folded);
  const [, ...phones] = await crowd.gather();
  for (const intent of [
    { type: 'call', square: 1 },
    { type: 'guess', text: 'Nothing like it' },
    { type: 'call', square: 2 },
  ] as const) {
    const moves = phones.map((phone) => nextMove(phone, intent));
    // The clock has moved on since, which makes no move stale either.
    await crowd.tick();
    const twice = (phone: RoomClient, at: number) =>
      Promise.all([phone.request(moves[at]), phone.request(moves[at])]);
    for (const answers of await Promise.all(phones.map(twice))) {
      assert.equal(answers.filter((answer) => 'move' in answer).length, 1);
    }
  }
  await crowd.settle();
  assert.deepEqual(crowd.room.crowd!.round!.moves.slice(1), Array(30).fill(3));
});

test('a move that was made for one round is not played in the next', async (context) => {
  const crowd = await SteppedCrowd.from(context, new FoldedCrowd().start().until('play'));
  const [tv, ann] = await crowd.gather();
  const late = nextMove(ann, { type: 'guess', text: crowd.answer });
  accepted(await tv.request({ type: 'command', dealt: 1, command: 'skip' }));
  await ann.until(() => ann.known.crowd!.dealt === 2);
  await crowd.tick();
  assert.equal(ann.known.crowd!.phase, 'play');
  assert.equal(refusal(await ann.request(late)).cause, 'stale');
});

test('a host and the big screen make no moves', async (context) => {
  const folded = new FoldedCrowd().start().until('play');
  folded.ask({ type: 'place', member: 1, place: 'host' });
  const [tv, host, bob] = await (await SteppedCrowd.from(context, folded)).gather();
  const move = nextMove(bob, { type: 'guess', text: 'Anything' });
  for (const one of [tv, host])
    assert.equal(refusal(await one.request(move)).refused, 'players-only');
});

/** Counts the messages' bytes, but not the pings'. */
function metered(client: RoomClient, meter: { bytes: number }) {
  client.socket.io.engine.on('data', (text) => (meter.bytes += Buffer.byteLength(text) + 1));
  return client;
}

for (const way of ['everyone', 'turns'] as const) {
  test(`99 people joining for “${way}” are sent at most 150 kB in all, the big screen included`, async (context) => {
    const server = await serve(context);
    const meter = { bytes: 0 };
    const party = await Party.open(server, metered(device(context, server.url), meter));
    if (way === 'turns') accepted(await party.tv.choose({ way }));
    for (const at of range(99)) {
      await party.join(`Pupil ${at}`, metered(device(context, server.url), meter));
    }
    assert.equal(party.tv.people!.way, way);
    context.diagnostic(`${meter.bytes} bytes`);
    assert.ok(meter.bytes <= 150_000, `${meter.bytes} bytes`);
  });
}

/** What one phone is sent in a show in which it and so many others solve each puzzle. */
async function bytesInShow(context: TestContext, people: number) {
  const folded = new FoldedCrowd(people).start({ pack: packOf(3) });
  const crowd = await SteppedCrowd.from(context, folded);
  const meter = { bytes: 0 };
  const [tv, phone, ...others] = await crowd.gather();
  phone.socket.on('news', (news) => (meter.bytes += JSON.stringify(news).length));
  phone.socket.on('update', (update) => (meter.bytes += JSON.stringify(update).length));
  const answer = () => crowd.answer;
  const player = new CrowdPlayer(phone, {
    answer,
    tries: () => [{ at: 4 }],
    stake: (most) => most,
  });
  const rest = others.map((one) => new CrowdPlayer(one, { answer, tries: () => [{ at: 6 }] }));
  while (!isOnPodium(tv.known)) {
    const requests = await Promise.all(rest.map((one) => one.requestFor(one.client.known)));
    await Promise.all(requests.map((request, at) => request && others[at].request(request)));
    await crowd.settle();
    await crowd.step([player]);
  }
  // A tie-break would be a round more.
  assert.equal(tv.known.crowd!.dealt, 3);
  return meter.bytes;
}

test('a phone is sent within a tenth as much among 40 as among 6', async (context) => {
  const [few, many] = [await bytesInShow(context, 6), await bytesInShow(context, 40)];
  context.diagnostic(`${few} and ${many} bytes`);
  assert.ok(many < 1.1 * few, `${few} and ${many} bytes`);
});

test('a phone that comes back to a full room is sent within a tenth as much as in a small one', async (context) => {
  const bytesOnReturn = async (people: number) => {
    const folded = new FoldedCrowd(people).start({ pack: packOf(3) }).until('play');
    for (const seat of [1, 2, 3, 4, 5]) folded.tick().solve(seat);
    const { servers } = await SteppedCrowd.from(context, folded.until('standings'));
    const { known, latest } = await comeBack(context, servers[0], 'Pupil 1');
    return JSON.stringify([drawnFrom(known), latest]).length;
  };
  const [few, many] = [await bytesOnReturn(6), await bytesOnReturn(ROOM_LIMITS.people)];
  assert.ok(many < 1.1 * few, `${few} and ${many} bytes`);
});
