import assert from 'node:assert/strict';
import { TestContext, test } from 'node:test';
import { range } from '../../../src/engine/numbers';
import { Verdict } from '../../../src/engine/rebus/puzzle';
import { ANSWER_TIME, BUZZ_ALLOWANCE } from '../../../src/engine/room/due';
import { ROOM_LIMITS } from '../../../src/engine/room/protocol';
import { Change, Room, withEntry } from '../../../src/engine/room/room';
import { isNearlyFull, lackOfSpace } from '../../../src/engine/room/space';
import { MOVES_SAT_OUT } from '../../../src/engine/room/watchers/guessing';
import { ownGuessing, quickestIn } from '../../../src/engine/room/watchers/guessing-view';
import { MOST_GUESSES } from '../../../src/engine/rounds/answering';
import { RoomServerOptions } from '../../../src/server/rooms/room-server';
import { RoomClient } from '../../rooms/client';
import { Party, accepted, latestOf, move, play, storedAnswer } from '../../rooms/party';
import { libraryKit, storedRoom } from '../../rooms/server';
import { PACK, device, openParty, refusal, serve } from './fixtures';

const [RIGHT, CLOSE, WRONG] = ['beeline for quimby', 'beeline for', 'a stitch in time'];
const GIVE_UP = { type: 'play', seat: 0, intent: { type: 'give-up' } } as const;

/** Ann and Bob play the pack's first puzzle. Cy and Di watch. */
async function watching(context: TestContext, options: Partial<RoomServerOptions> = {}) {
  const server = await serve(context, { heartbeat: 600_000, ...options });
  const party = await openParty(context, server);
  party.wits = {};
  await party.start({ pack: PACK, ordered: true });
  const [cy, di] = [await party.join('Cy'), await party.join('Di')];
  return { server, party, cy, di, tv: party.tv };
}

function guess(client: RoomClient, text: string, after = client.known.guessing?.made ?? 0) {
  const game = latestOf(client).game!.gameId;
  return client.request({ type: 'guess', game, after, intent: { type: 'guess', text } });
}

const idOf = ({ welcome }: RoomClient) => welcome!.you;

function place({ tv }: Party, client: RoomClient, where: number | 'watcher' | 'host') {
  return tv.request({ type: 'place', member: idOf(client), place: where });
}

async function hostOf(party: Party) {
  const host = await party.join('Hal');
  accepted(await place(party, host, 'host'));
  return (type: 'help' | 'undo') => party.agree(move(host, { type: 'host', intent: { type } }));
}

async function giveUp(party: Party) {
  return (await party.agree(move(party.tv, GIVE_UP))).game!.quickest;
}

/** Resolves once the device has had all that was sent to it before. */
const flushed = (client: RoomClient) => client.request({ type: 'answer' });

function messagesTo({ socket }: RoomClient) {
  const messages: unknown[] = [];
  socket.onAny((event, message) => event !== 'echo' && messages.push(message));
  return messages;
}

test('a guess is told to its watcher alone, without its text, and is not stored with it', async (context) => {
  const { server, party, cy } = await watching(context);
  await Promise.all(party.devices.map(flushed));
  const [own, others] = [messagesTo(cy), party.devices.filter((one) => one !== cy).map(messagesTo)];
  accepted(await guess(cy, RIGHT));
  await Promise.all(party.devices.map(flushed));
  assert.equal(cy.known.guessing?.verdict, 'right');
  assert.deepEqual(others.flat(), []);
  assert.doesNotMatch(JSON.stringify(own), /quimby/i);
  assert.doesNotMatch(JSON.stringify((await server.store.read(party.code, 0)).at(-1)), /quimby/i);
});

test('the move after a guess is not stale, and tells nothing of it', async (context) => {
  const { party, cy } = await watching(context);
  await party.play(({ game }) => game!.mayGuess);
  const { device, request } = await party.chooseTurn();
  const before = latestOf(party.tv).game!.squares;
  accepted(await guess(cy, RIGHT));
  const { game, pieces } = await party.agree(party.devices[device].request(request));
  assert.equal(game!.quickest, undefined);
  assert.equal(cy.known.guessing?.place, null);
  const sentAgain = Object.keys(pieces).filter((square) => before[+square - 1].face === 'puzzle');
  assert.deepEqual(sentAgain, []);
});

test('a close guess is free, and a wrong one sits out some moves', async (context) => {
  const { party, cy } = await watching(context);
  accepted(await guess(cy, CLOSE));
  assert.equal(cy.known.guessing?.verdict, 'close');
  accepted(await guess(cy, WRONG));
  for (let moves = 0; moves < MOVES_SAT_OUT; moves++) {
    assert.equal(refusal(await guess(cy, RIGHT)).cause, 'stale');
    await party.step();
  }
  accepted(await guess(cy, RIGHT));
});

test('guesses are limited, and leaving brings no more', async (context) => {
  const { server, party, cy } = await watching(context);
  for (const after of range(MOST_GUESSES)) accepted(await guess(cy, CLOSE, after));
  accepted(await cy.request({ type: 'remove', member: idOf(cy) }));
  const back = await party.join('Cy', device(context, server.url, cy.token));
  assert.equal(back.known.guessing?.left, 0);
  refusal(await guess(back, RIGHT));
});

test('a guess that is sent twice counts once, and outlasts the server', async (context) => {
  const { server, party, cy } = await watching(context);
  await Promise.all([guess(cy, CLOSE, 0), guess(cy, CLOSE, 0)]);
  const other = await serve(context, { store: server.store });
  const { guessing } = (await party.bringBack(cy, other.url)).known;
  assert.deepEqual([guessing?.made, guessing?.verdict], [1, 'close']);
});

test('play goes on while a guess is judged, and one that the game’s end overtakes is dropped', async (context) => {
  let begin: () => void;
  const hasBegun = new Promise<void>((resolve) => (begin = resolve));
  let isOver = false;
  function* pausingJudge() {
    begin();
    while (!isOver) yield;
    return 'right' as const;
  }
  const { party, cy } = await watching(context, { kit: { ...libraryKit(), pausingJudge } });
  const ruling = guess(cy, RIGHT);
  await Promise.race([hasBegun, ruling]);
  await giveUp(party);
  isOver = true;
  assert.equal(refusal(await ruling).cause, 'stale');
});

test('guesses, here or on another server, do not put off the end of a player’s time to answer', async (context) => {
  const { server, party, cy, di, tv } = await watching(context, { pace: 1 });
  const [, bob] = party.phones;
  await party.agree(tv.request({ type: 'lobby' }));
  await party.start({ rules: '1987' });
  await party.agree(move(tv, { type: 'play', seat: 0, intent: { type: 'speed' } }));
  context.mock.timers.enable({ apis: ['setTimeout'] });
  accepted(await play(bob, { type: 'buzz' }));
  context.mock.timers.tick(BUZZ_ALLOWANCE);
  await bob.until(({ timeToAnswer }) => timeToAnswer);
  context.mock.timers.tick(ANSWER_TIME - 1);
  accepted(await guess(cy, WRONG));
  const { length } = await storedRoom(server.store, party.code);
  const elsewhere = { type: 'guessed', guesses: [[idOf(di), 'wrong']], at: Date.now() } as const;
  await server.store.append(party.code, length, elsewhere);
  context.mock.timers.tick(1);
  await flushed(bob);
  assert.deepEqual(latestOf(bob).game!.speed!.shutOut, [1]);
});

test('the big screen, a player, a host and anyone who has been either in this game cannot guess', async (context) => {
  const { party, tv, cy } = await watching(context);
  const [ann] = party.phones;
  accepted(await place(party, cy, 'host'));
  for (const one of [tv, ann, cy]) {
    assert.equal(refusal(await guess(one, RIGHT)).refused, 'watchers-only');
  }
  for (const one of [ann, cy]) {
    accepted(await place(party, one, 'watcher'));
    assert.equal(refusal(await guess(one, RIGHT)).refused, 'watchers-only');
    assert.equal(one.known.guessing, null);
  }
  await giveUp(party);
  await party.next();
  assert.equal(ann.known.guessing?.left, MOST_GUESSES);
});

test('whoever has guessed, rightly or not, takes no seat until the game is over', async (context) => {
  const { party, cy, di } = await watching(context);
  accepted(await guess(cy, RIGHT));
  accepted(await guess(di, WRONG));
  for (const one of [cy, di]) {
    assert.equal(refusal(await place(party, one, 0)).refused, 'answer-tried');
  }
  await giveUp(party);
  accepted(await place(party, cy, 0));
});

test('nor can they seat themselves in the lobby while that puzzle waits, by asking or by coming back', async (context) => {
  const { server, party, tv, cy } = await watching(context);
  accepted(await guess(cy, RIGHT));
  await party.agree(tv.request({ type: 'lobby' }));
  const sit = { type: 'place', member: idOf(cy), place: 'new-seat' } as const;
  assert.equal(refusal(await cy.request(sit)).refused, 'answer-tried');
  accepted(await cy.request({ type: 'remove', member: idOf(cy) }));
  assert.equal((await party.join('Cy', device(context, server.url, cy.token))).place, 'watcher');
  accepted(await tv.request(sit));
});

test('every device is told the quickest when a game is given up, and each watcher their place', async (context) => {
  const { party, cy, di } = await watching(context);
  const [host, ed, flo] = [await hostOf(party), await party.join('Ed'), await party.join('Flo')];
  accepted(await guess(di, RIGHT));
  await host('help');
  for (const one of [flo, cy, ed]) accepted(await guess(one, RIGHT));
  await giveUp(party);
  const named = [
    { member: idOf(di), name: 'Di', closed: 30 },
    { member: idOf(flo), name: 'Flo', closed: 28 },
    { member: idOf(cy), name: 'Cy', closed: 28 },
  ];
  for (const one of party.devices) {
    assert.deepEqual(latestOf(one).game!.quickest, { count: 4, named });
  }
  assert.deepEqual([ed.known.guessing?.place, ed.known.guessing?.closed], [4, 28]);
});

test('Undo makes no square unseen, and no answer either', async (context) => {
  const { party, cy, di } = await watching(context);
  const host = await hostOf(party);
  await host('help');
  await host('undo');
  accepted(await guess(cy, RIGHT));
  assert.equal(cy.known.guessing?.closed, 28);
  await giveUp(party);
  assert.equal((await host('undo')).game!.quickest, undefined);
  assert.equal(di.known.guessing?.left, 0);
  refusal(await guess(di, RIGHT));
  assert.equal((await giveUp(party))?.count, 1);
});

test('the quickest bear the names that they have now, and someone who is put out is not among them', async (context) => {
  const { party, tv, cy, di } = await watching(context);
  for (const one of [cy, di]) accepted(await guess(one, RIGHT));
  await giveUp(party);
  const names = () => latestOf(tv).game!.quickest?.named.map(({ name }) => name);
  accepted(await tv.request({ type: 'rename', member: idOf(di), name: 'Diana' }));
  accepted(await tv.request({ type: 'remove', member: idOf(cy) }));
  await flushed(di);
  assert.deepEqual(names(), ['Diana']);
  assert.equal(di.known.guessing?.place, 1);
  accepted(await tv.request({ type: 'readmit', member: idOf(cy) }));
  assert.deepEqual(names(), ['Cy', 'Diana']);
});

test('a puzzle that is dealt again keeps its guesses, and the next begins afresh', async (context) => {
  const { party, tv, cy } = await watching(context);
  const game = latestOf(cy).game!.gameId;
  accepted(await guess(cy, RIGHT));
  await party.agree(tv.request({ type: 'lobby' }));
  await party.agree(tv.request({ type: 'start' }));
  assert.equal(cy.known.guessing?.verdict, 'right');
  await giveUp(party);
  await party.next();
  assert.equal(cy.known.guessing?.made, 0);
  const late = { type: 'guess', game, after: 0, intent: { type: 'guess', text: RIGHT } } as const;
  assert.equal(refusal(await cy.request(late)).cause, 'stale');
});

test('a game that Finish now has stopped takes no guess, and keeps those that it had', async (context) => {
  const { party, tv, cy } = await watching(context);
  accepted(await guess(cy, CLOSE));
  await party.agree(move(tv, { type: 'finish' }));
  assert.equal(refusal(await guess(cy, RIGHT)).cause, 'stale');
  await party.agree(move(tv, { type: 'play-on' }));
  accepted(await guess(cy, RIGHT, 1));
});

test('a bonus round takes no watcher’s guess', async (context) => {
  const server = await serve(context);
  const party = await openParty(context, server);
  await party.start({ match: true });
  const cy = await party.join('Cy');
  await party.playMatch();
  await party.next();
  assert.equal(cy.known.guessing?.left, 0);
  refusal(await guess(cy, await storedAnswer(server.store, party.code)));
});

test('a full room’s guesses take none of its space for play, and what is told of them stays small', async (context) => {
  const { server, party } = await watching(context);
  let room: Room = await storedRoom(server.store, party.code);
  const make = (change: Change) => ({ room } = withEntry(room, { ...change, at: 0 }));
  while (room.members.length <= ROOM_LIMITS.people) {
    make({ type: 'joined', key: `key ${room.everJoined}`, name: `Guest ${room.everJoined}` });
  }
  const watchers = room.members.filter((one) => ownGuessing(room, one));
  const guessed = (member: number, verdict: Verdict): Change => ({
    type: 'guessed',
    guesses: [[member, verdict]],
  });
  for (const { id } of watchers) make(guessed(id, 'right'));
  const action = { type: 'give-up', seat: 0 };
  make({ type: 'acted', action });
  assert.equal(quickestIn(room)?.count, 498);
  assert.equal(quickestIn(room)?.named.length, 3);

  const spent = { entries: ROOM_LIMITS.entries, bytes: ROOM_LIMITS.storedBytes };
  const [length, bytes] = [room.length + spent.entries, room.bytes + spent.bytes];
  const full = { ...room, length, bytes, guesses: spent };
  assert.equal(isNearlyFull(full), false);
  assert.equal(lackOfSpace(full, guessed(3, 'right'))?.refused, 'no-space-for-guesses');
});
