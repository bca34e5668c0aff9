// What the worst-behaved guest tries, over real sockets.
import assert from 'node:assert/strict';
import { TestContext, test } from 'node:test';
import { ROOM_LIMITS } from '../../../src/engine/room/protocol';
import { RoomServerOptions } from '../../../src/server/rooms/room-server';
import { RoomClient } from '../../rooms/client';
import { accepted, call, move, play } from '../../rooms/party';
import { PACK, device, openParty, refusal, serve } from './fixtures';

const GIVE_UP = { type: 'play', seat: 0, intent: { type: 'give-up' } } as const;
const SPEED = { type: 'play', seat: 0, intent: { type: 'speed' } } as const;
const STAFF_SOON_GONE = { openerGrace: 20, heartbeat: 10 };

const idOf = (client: RoomClient) => client.welcome!.you;
const why = async (answer: Promise<object>) => refusal(await answer).refused;
const seatNames = ({ people }: RoomClient) => people!.seats.map(({ name }) => name);

async function hosted(context: TestContext, options: Partial<RoomServerOptions> = {}) {
  const server = await serve(context, options);
  const party = await openParty(context, server, ['Ann', 'Bob', 'Hal']);
  const [ann, bob, hal] = party.phones;
  accepted(await party.tv.request({ type: 'place', member: idOf(hal), place: 'host' }));
  return { server, party, ann, bob, hal };
}

for (const [what, request] of [
  ['give up', GIVE_UP],
  ['call a speed round', SPEED],
] as const) {
  test(`with a host, not even all the players can ${what}`, async (context) => {
    const { party, ann, bob } = await hosted(context);
    await party.start({ rules: '1987' });
    for (const phone of [ann, bob]) assert.equal(await why(move(phone, request)), 'host-only');
  });

  test(`with no host, the players ${what} once all who are there have asked`, async (context) => {
    const party = await openParty(context, await serve(context), ['Ann', 'Bob', 'Cy']);
    const [ann, bob, cy] = party.phones;
    await party.start({ rules: '1987' });
    await party.drop(cy);
    accepted(await move(bob, request));
    refusal(await move(bob, request));
    assert.equal(bob.latest!.game!.phase, 'call');
    assert.deepEqual(bob.latest!.proposal!.agreed, [idOf(bob)]);
    const { game, proposal } = await party.agree(move(ann, request));
    assert.equal(game!.phase, request === GIVE_UP ? 'over' : 'speed');
    assert.equal(proposal, null);
  });
}

test('a player who has been told no cannot ask again in that game, but another can', async (context) => {
  const party = await openParty(context, await serve(context));
  const [ann, bob] = party.phones;
  await party.start();
  accepted(await move(bob, GIVE_UP));
  accepted(await ann.request({ type: 'decline' }));
  assert.equal(await why(move(bob, GIVE_UP)), 'asked-already');
  assert.equal((await party.askTogether(GIVE_UP)).game!.outcome, 'gave-up');
});

test('a no stands after its player’s phone has locked', async (context) => {
  const party = await openParty(context, await serve(context));
  const [ann, bob] = party.phones;
  await party.start();
  accepted(await move(bob, GIVE_UP));
  accepted(await ann.request({ type: 'decline' }));
  await party.drop(ann);
  assert.equal(await why(move(bob, GIVE_UP)), 'asked-already');
});

test('with a host, no player goes on, so the host can still undo the end', async (context) => {
  const { party, ann, hal } = await hosted(context);
  await party.start();
  await party.agree(move(hal, GIVE_UP));
  await ann.until(({ moment }) => moment!.waited);
  assert.equal(await why(move(ann, { type: 'next' })), 'host-only');
  const { game } = await party.agree(move(hal, { type: 'host', intent: { type: 'undo' } }));
  assert.equal(game!.outcome, null);
});

test('with no host, a player cannot cut the finale short', async (context) => {
  const party = await openParty(context, await serve(context, { pace: 1000 }));
  await party.start();
  await party.agree(move(party.tv, GIVE_UP));
  assert.equal(await why(move(party.phones[0], { type: 'next' })), 'wait-for-ending');
});

test('while the opener sleeps the host runs the room, and no player stands in', async (context) => {
  const { party, ann, hal } = await hosted(context, STAFF_SOON_GONE);
  accepted(await party.tv.choose({ pack: PACK }));
  await party.drop(party.tv);
  accepted(await hal.request({ type: 'place', member: idOf(ann), place: 'watcher' }));
  accepted(await hal.request({ type: 'add-computer', level: 'easy' }));
  assert.equal((await party.agree(hal.request({ type: 'start' }))).game!.placeInPack!.total, 2);
  assert.equal(ann.people!.standIn, null);
  assert.equal(await why(hal.request({ type: 'remove', member: 0 })), 'opener-only');
});

test('a stand-in can skip an absent player, and cannot take the room or read the answer', async (context) => {
  const { party, ann, bob, hal } = await hosted(context, STAFF_SOON_GONE);
  await party.start();
  for (const gone of [ann, party.tv, hal]) await party.drop(gone);
  await bob.until(() => bob.people!.standIn === idOf(bob));
  for (const request of [
    { type: 'remove', member: idOf(hal) },
    { type: 'remove', member: idOf(ann) },
    { type: 'place', member: idOf(hal), place: 'watcher' },
    { type: 'place', member: idOf(bob), place: 'host' },
    { type: 'lobby' },
  ] as const) {
    assert.equal(await why(bob.request(request)), 'staff-only', JSON.stringify(request));
  }
  assert.equal(accepted(await bob.request({ type: 'answer' })).answer, undefined);
  assert.equal(await why(move(bob, GIVE_UP)), 'host-only');
  assert.equal((await party.agree(move(bob, { type: 'skip' }))).game!.turn, 1);
  await party.bringBack(party.tv);
  await bob.until(() => bob.people!.standIn === null);
});

for (const [patience, skips] of [
  [1, false],
  [0.001, true],
] as const) {
  test(`a stand-in ${skips ? 'skips a rival who has stalled' : 'cannot skip a rival who is thinking'}`, async (context) => {
    const party = await openParty(context, await serve(context, { ...STAFF_SOON_GONE, patience }));
    const [ann] = party.phones;
    await party.start();
    await party.agree(move(ann, { type: 'play', seat: 0, intent: { type: 'pass' } }));
    await party.drop(party.tv);
    await ann.until(({ moment }) => ann.people!.standIn !== null && moment!.waited === skips);
    assert.equal(!('refused' in (await move(ann, { type: 'skip' }))), skips);
  });
}

test('whoever has hosted a game cannot take a seat in it', async (context) => {
  const party = await openParty(context, await serve(context), ['Bob']);
  const { tv } = party;
  accepted(await tv.request({ type: 'name', name: 'Ann' }));
  await party.start();
  accepted(await tv.request({ type: 'place', member: 0, place: 'host' }));
  accepted(await tv.request({ type: 'place', member: 0, place: 'watcher' }));
  const sit = { type: 'place', member: 0, place: 1 } as const;
  assert.equal(await why(tv.request(sit)), 'answer-seen');
  await party.agree(move(tv, GIVE_UP));
  accepted(await tv.request(sit));
});

test('someone who buzzes and says nothing is shut out, and everyone sees their time', async (context) => {
  const party = await openParty(context, await serve(context, { patience: 0.01 }));
  const [, bob] = party.phones;
  await party.start({ rules: '1987' });
  await party.agree(move(party.tv, SPEED));
  const stopped = party.tv.until(({ game }) => game!.speed!.wall === 'stopped');
  const timedOut = party.tv.until(({ game }) => game!.speed!.shutOut.length);
  accepted(await move(bob, { type: 'play', seat: 1, intent: { type: 'buzz' } }));
  assert.equal(typeof (await stopped).timeToAnswer, 'number');
  assert.deepEqual((await timedOut).events, [{ type: 'shut-out', seat: 1, why: 'timed-out' }]);
});

test('a winner who stops Double Play’s clock and says nothing runs out of time', async (context) => {
  const party = await openParty(context, await serve(context, { patience: 0.001 }));
  await party.start({ rules: '1973', match: true });
  const winner = party.phones[(await party.playMatch()).game!.turn];
  await party.next();
  const wrong = party.tv.until(({ events }) => events.some(({ type }) => type === 'wrong'));
  for (const type of ['start', 'solve'] as const) {
    accepted(await play(winner, { type }));
  }
  assert.equal((await wrong).game!.outcome, null);
});

test('rude names, twins and blanks are refused, and real names pass', async (context) => {
  const server = await serve(context);
  const { code } = await openParty(context, server, ['Sam']);
  const phone = device(context, server.url);
  for (const [names, refused] of [
    [
      ['Shithead', 'S h i t', 'sh1t', 'BigDick69', 'Sam is gay', '🖕 Sam', 'kys Sam', 'fu\u200dck'],
      'rude-name',
    ],
    [
      [
        'Sam\u200d',
        'S\u00adam',
        'Ｓａｍ',
        'S\u0430m',
        '\u202esam',
        'Sam.',
        'Seat 2',
        'C\u043emputer',
      ],
      'name-taken',
    ],
    [['\u3164', '\u2800', '\u200e', '\u0301', '\ufe0f \u200d'], 'blank-name'],
  ] as const) {
    for (const name of names) assert.equal(await why(phone.enter(code, name)), refused, name);
  }
  const real = [
    'Cassandra',
    'Hitesh',
    'Dickens',
    'Titus',
    'Shital',
    'Bích',
    'Room 455',
    'Ana L',
    'Hellman',
  ];
  for (const name of [...real, 'Zoe', 'Zoë', 'علی‌رضا', '👩‍🚀', 'Анна']) {
    const guest = device(context, server.url);
    accepted(await guest.enter(code, name));
    assert.equal(guest.people!.members.at(-1)!.name, name);
  }
});

test('the staff can give any name, and its bearer cannot change it back', async (context) => {
  const { server, party, ann, hal } = await hosted(context);
  const rename = (by: RoomClient, name: string) =>
    by.request({ type: 'rename', member: idOf(ann), name });
  assert.equal(await why(rename(ann, 'Fanny')), 'rude-name');
  accepted(await rename(ann, 'Annie'));
  accepted(await rename(hal, 'Fanny'));
  assert.equal(await why(rename(ann, 'Ann')), 'staff-only');
  accepted(await ann.request({ type: 'remove', member: idOf(ann) }));
  party.phones.shift();
  await party.join('Ann', device(context, server.url, ann.token));
  assert.deepEqual((await party.start()).game!.names, ['Bob', 'Fanny']);
});

test('a removed name leaves the seat, the scores and the records, and Undo brings it back', async (context) => {
  const server = await serve(context);
  const party = await openParty(context, server);
  const { tv } = party;
  const [, bob] = party.phones;
  await party.start();
  await party.play();
  await party.next();
  let recorded = '';
  tv.socket.on('update', ({ records }) => (recorded = records?.[0].players[1].name ?? recorded));
  accepted(await tv.request({ type: 'remove', member: idOf(bob) }));
  assert.deepEqual(tv.latest!.game!.names, ['Ann', 'Seat 2']);
  assert.equal(recorded, 'Seat 2');
  assert.equal(await why(device(context, server.url).enter(party.code, 'Bob')), 'name-taken');

  accepted(await tv.request({ type: 'readmit', member: tv.people!.lastRemoved! }));
  assert.equal(recorded, 'Bob');
  assert.equal((await party.bringBack(bob)).place, 1);

  accepted(await tv.request({ type: 'lobby' }));
  accepted(await tv.request({ type: 'remove', member: idOf(bob) }));
  assert.doesNotMatch(JSON.stringify((await party.bringBack(tv)).latest), /Bob/);
});

test('a seat’s name follows who sits in it, and a finished game stays its players’', async (context) => {
  const party = await openParty(context, await serve(context));
  const { tv } = party;
  await party.start();
  const cy = await party.join('Cy');
  accepted(await tv.request({ type: 'place', member: idOf(cy), place: 0 }));
  assert.deepEqual(seatNames(tv), ['Ann & Cy', 'Bob']);
  await party.agree(move(tv, GIVE_UP));
  accepted(await party.phones[1].request({ type: 'remove', member: 2 }));
  const { game } = await tv.until(() => seatNames(tv)[1] === 'Seat 2');
  assert.deepEqual(
    game!.record!.players.map(({ name }) => name),
    ['Ann & Cy', 'Bob'],
  );
});

test('a locked room takes nobody new, and its people can still return', async (context) => {
  const server = await serve(context);
  const party = await openParty(context, server);
  accepted(await party.tv.request({ type: 'lock', locked: true }));
  assert.equal(await why(device(context, server.url).enter(party.code, 'Cy')), 'locked');
  await party.bringBack(party.phones[0]);
  accepted(await party.tv.request({ type: 'lock', locked: false }));
  await party.join('Cy');
});

test('a guest who never sits still runs out of changes, and the room plays on', async (context) => {
  const party = await openParty(context, await serve(context), ['Ann', 'Bob', 'Cy']);
  const [ann, , cy] = party.phones;
  const change = (count: number) =>
    cy.request({ type: 'place', member: idOf(cy), place: count % 2 });
  for (let count = 0; count < ROOM_LIMITS.changesEach; count++) accepted(await change(count));
  assert.equal(await why(change(0)), 'many-changes');
  await party.start();
  accepted(await call(ann, 1));
});

test('a winner who fiddles with the clock for ever is stopped, and the staff go on', async (context) => {
  const party = await openParty(context, await serve(context));
  await party.start({ match: true });
  const winner = party.phones[(await party.playMatch()).game!.turn];
  await party.next();
  const fiddle = () => play(winner, { type: 'choose-clock', clock: 'off' });
  for (let count = 0; count < ROOM_LIMITS.movesPerRound; count++) accepted(await fiddle());
  assert.equal(await why(fiddle()), 'endless-round');
  await party.tv.until(({ move }) => move === winner.latest!.move);
  assert.equal((await party.next()).game!.kind, 'wall');
});

test('someone who is let back in does not get a computer’s seat', async (context) => {
  const party = await openParty(context, await serve(context), ['Ann', 'Bob', 'Cy']);
  const { tv } = party;
  const cy = party.phones.pop()!;
  accepted(await tv.request({ type: 'remove', member: idOf(cy) }));
  accepted(await tv.request({ type: 'add-computer', level: 'easy' }));
  await party.start();
  accepted(await tv.request({ type: 'readmit', member: idOf(cy) }));
  assert.equal((await party.bringBack(cy)).place, 'watcher');
});
