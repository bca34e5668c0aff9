// A round that every seat plays at once, each with a view of its own: the quick round.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { TestContext, test } from 'node:test';
import { range } from '../../../src/engine/numbers';
import { RoomUpdate } from '../../../src/engine/room/room-view';
import {
  QUICK_REBUSES,
  QUICK_ROUND,
  idOfDealt,
} from '../../../src/engine/rounds/quick/quick-round';
import { SQUARES_SAT_OUT, revealWorth } from '../../../src/engine/rounds/reveal/reveal';
import { DiskStore } from '../../../src/server/rooms/disk-store';
import { stateIn } from '../../../src/testing/rounds';
import { inProject } from '../../library/paths';
import { RoomClient } from '../../rooms/client';
import { accepted, latestOf, move, play } from '../../rooms/party';
import { scratchFolder } from '../../rooms/scratch';
import { libraryKit, storedRoom } from '../../rooms/server';
import { PACK, device, openParty, refusal, serve } from './fixtures';

/** So slow that no square opens by itself. */
const STILL = { kit: { ...libraryKit(), readingTime: 1e9 } };

async function quickParty(context: TestContext, options: Parameters<typeof serve>[1] = STILL) {
  const server = await serve(context, { pace: 1, ...options });
  const party = await openParty(context, server);
  await party.start({ round: 'quick' });
  const { series } = await storedRoom(server.store, party.code);
  const puzzles = stateIn(series!.show.game, QUICK_ROUND)!
    .puzzles.map(idOfDealt)
    .map(libraryKit().puzzle);
  const press = async (phone: RoomClient, ...types: string[]) => {
    for (const type of types) await party.agree(play(phone, { type }));
  };
  const guess = (phone: RoomClient, text: string) =>
    party.agree(play(phone, { type: 'guess', text }));
  return { server, party, puzzles, press, guess };
}

function recorded({ socket }: RoomClient) {
  const updates: RoomUpdate[] = [];
  socket.on('update', (update) => updates.push(update));
  return updates;
}

const viewOn = (client: RoomClient) => latestOf(client).game!;
const piecesOn = (client: RoomClient) => Object.keys(latestOf(client).pieces);

test('no seat’s move makes another’s stale, but a repeat of one’s own is', async (context) => {
  const { party } = await quickParty(context);
  const [ann, bob] = party.phones;
  const after = latestOf(ann).move;
  const send = (phone: RoomClient, type: string) =>
    phone.request({ type: 'play', after, seat: phone.place as number, intent: { type } });
  await party.agree(send(ann, 'start'));
  await party.agree(play(ann, { type: 'stop' }));
  await party.agree(send(bob, 'start'));
  // Her wall is stopped, so the rules would take it.
  assert.equal(refusal(await send(ann, 'start')).cause, 'stale');
  assert.deepEqual([viewOn(ann).phase, viewOn(bob).phase], ['stopped', 'opening']);
});

test('nobody plays another’s wall', async (context) => {
  const { party } = await quickParty(context);
  const request = { type: 'play', seat: 0, intent: { type: 'start' } } as const;
  for (const other of [party.phones[1], party.tv]) {
    assert.equal(refusal(await move(other, request)).refused, 'not-your-seat');
  }
  await party.agree(play(party.phones[1], { type: 'start', seat: 0 }));
  assert.deepEqual(
    party.phones.map((phone) => viewOn(phone).phase),
    ['fresh', 'opening'],
  );
});

test('nobody is sent another seat’s squares, answer or events', async (context) => {
  const { party, puzzles, press, guess } = await quickParty(context);
  const [ann, bob] = party.phones;
  const [toAnn, toBob, toTv] = [ann, bob, party.tv].map(recorded);
  await press(ann, 'start', 'stop');
  await guess(ann, 'A guess that is wrong');
  await press(ann, 'stop', ...range(SQUARES_SAT_OUT - 1).flatMap(() => ['start', 'stop']));
  await guess(ann, puzzles[0]!.answer);
  const returned = [await party.bringBack(bob), await party.bringBack(party.tv)].map(latestOf);
  const heldBy = (updates: RoomUpdate[]) => ({
    events: updates.flatMap(({ events }) => events.map(({ type }) => type)),
    pieces: updates.flatMap(({ pieces }) => Object.keys(pieces)).length,
    answer: JSON.stringify(updates).includes(JSON.stringify(puzzles[0]!.answer)),
    played: updates.some(({ game }) => game!.played.length),
  });
  assert.deepEqual(heldBy(toAnn), {
    events: [
      'opened',
      'stopped',
      'wrong',
      'stopped',
      ...range(SQUARES_SAT_OUT - 1).flatMap(() => ['opened', 'stopped']),
      'right',
    ],
    pieces: viewOn(ann).squares.length,
    answer: true,
    played: true,
  });
  for (const updates of [toBob, toTv, returned]) {
    assert.ok(updates.length > 1);
    assert.deepEqual(heldBy(updates), { events: [], pieces: 0, answer: false, played: false });
  }
});

test('someone who joins a seat is sent the squares that it has open', async (context) => {
  const { party, press } = await quickParty(context);
  await press(party.phones[0], 'start', 'stop');
  const cy = await party.join('Cy');
  accepted(await party.tv.request({ type: 'place', member: cy.welcome!.you, place: 0 }));
  await cy.until(() => cy.place === 0);
  assert.deepEqual(piecesOn(cy), [`${viewOn(party.phones[0]).latest}`]);
});

test('the server opens each running wall by itself, and no other', async (context) => {
  const { party, press } = await quickParty(context, {
    kit: { ...libraryKit(), readingTime: 700 },
  });
  const [ann, bob] = party.phones;
  await press(bob, 'start', 'stop');
  const { open } = viewOn(bob);
  await press(ann, 'start');
  await ann.until(({ game }) => game!.open > 2);
  await press(ann, 'stop');
  assert.equal(viewOn(bob).open, open);
});

test('the round survives a restart, and is won by the best score', async (context) => {
  const folder = scratchFolder();
  const first = { ...STILL, store: new DiskStore(folder) };
  const { server, party, puzzles, press, guess } = await quickParty(context, first);
  await press(party.phones[0], 'start', 'stop');
  await guess(party.phones[0], puzzles[0]!.answer);
  await press(party.phones[1], 'start', 'stop');
  const before = party.phones.map(viewOn);
  const oldStart = { type: 'play', after: 1, seat: 1, intent: { type: 'start' } } as const;
  await server.close();

  const { url } = await serve(context, { ...STILL, store: new DiskStore(folder) });
  const openSquares: number[] = [];
  for (const gone of [party.tv, ...party.phones]) {
    openSquares.push(piecesOn(await party.bringBack(gone, url)).length);
  }
  const [ann, bob] = party.phones;
  assert.deepEqual(party.phones.map(viewOn), before);
  assert.deepEqual(openSquares, [0, before[0].squares.length, 1]);
  assert.equal(refusal(await bob.request(oldStart)).cause, 'stale');

  await press(bob, 'pass');
  for (const phone of [ann, bob]) {
    await press(
      phone,
      ...range(QUICK_REBUSES - 1).flatMap(() => ['next', 'start', 'stop', 'pass']),
    );
  }
  assert.equal(latestOf(party.tv).moment!.stage, 'over');
  const { game } = await party.next();
  assert.deepEqual(
    game!.tallies.map(({ gamesWon }) => gamesWon),
    [1, 0],
  );
});

test('a round that was stored in format 3 keeps its squares, is rescored, and plays on', async (context) => {
  const { url, store } = await serve(context, { pace: 1, ...STILL });
  const lines = readFileSync(inProject('src/testing/stored/room-3-quick.jsonl'), 'utf8');
  for (const [index, line] of lines.trim().split('\n').entries()) {
    await store.append('CDFHJ', index, { ...JSON.parse(line), at: Date.now() });
  }
  const [ann, bob] = ['a', 'b'].map((letter) => device(context, url, letter.repeat(32)));
  for (const phone of [ann, bob]) accepted(await phone.enter('CDFHJ'));
  assert.deepEqual(viewOn(ann).scores, [revealWorth(4)]);
  const open = viewOn(bob).squares.flatMap(({ face }, at) => (face === 'puzzle' ? at + 1 : []));
  assert.deepEqual(open, [5, 14, 20, 21]);
  accepted(await play(bob, { type: 'guess', text: 'I love you to the moon and back' }));
  await bob.until(({ game }) => game!.phase === 'answer');
  assert.deepEqual(viewOn(bob).scores, [revealWorth(4)]);
});

test('the staff can skip a seat that keeps the round from ending', async (context) => {
  const { party } = await quickParty(context);
  await party.agree(move(party.tv, { type: 'skip' }));
  await party.agree(move(party.tv, { type: 'skip' }));
  assert.equal(viewOn(party.tv).next, 'game');
});

test('a round that would play none of a pack does not start with one', async (context) => {
  const { tv } = await openParty(context, await serve(context));
  assert.equal(refusal(await tv.start({ round: 'quick', pack: PACK })).refused, 'takes-no-pack');
});
