// A room's set-up, its packs and its place in them, over real sockets.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { TestContext, test } from 'node:test';
import { CARS } from '../../../src/engine/rounds/car/cars';
import { FRESH_TALLY } from '../../../src/engine/show/standings';
import { range, sum } from '../../../src/engine/numbers';
import { LIMITS, Pack } from '../../../src/engine/packs/pack';
import { ROOM_LIMITS } from '../../../src/engine/room/protocol';
import { Entry } from '../../../src/engine/room/room';
import { Run, resumed, withoutComputer } from '../../../src/engine/room/runs';
import { RoomStore } from '../../../src/server/rooms/store';
import { inProject } from '../../library/paths';
import { Party, accepted, move, play, storedAnswer } from '../../rooms/party';
import { PACK, device, openParty, refusal, serve } from './fixtures';

const [PUZZLE] = PACK.puzzles;
const GIVE_UP = { type: 'play', seat: 0, intent: { type: 'give-up' } } as const;

function packOf(size: number, more: Partial<typeof PUZZLE> = {}): Pack {
  const puzzles = range(size).map((index) => ({
    ...PUZZLE,
    answer: `Bee ${index + 1}`,
    rebus: `[bee] ${index + 1}`,
    ...more,
  }));
  return { ...PACK, puzzles };
}

/** Two puzzles of four have been won, and the room is back in the lobby from the third. */
async function halfWay(context: TestContext) {
  const server = await serve(context);
  const party = await openParty(context, server);
  await party.start({ pack: packOf(4) });
  for (let games = 0; games < 2; games++) {
    await party.play();
    await party.next();
  }
  const tallies = party.tv.latest!.game!.tallies.map((tally) => ({ ...tally, matchWins: 0 }));
  await party.agree(party.tv.request({ type: 'lobby' }));
  const goOn = async (afresh?: boolean) =>
    (await party.agree(party.tv.request({ type: 'start', afresh }))).game!;
  return { server, party, tallies, goOn, answer: () => storedAnswer(server.store, party.code) };
}

test('after the lobby and a reload, a pack goes on with its unfinished puzzle and its scores', async (context) => {
  const { party, tallies, goOn, answer } = await halfWay(context);
  assert.deepEqual((await party.bringBack(party.tv)).lobby!.resumes, { played: 2, packSize: 4 });
  const game = await goOn();
  assert.deepEqual([game.gamesBefore, game.placeInPack!.total, await answer()], [2, 4, 'Bee 3']);
  assert.deepEqual(game.tallies, tallies);
});

test('a pack can be begun again', async (context) => {
  const { goOn, answer } = await halfWay(context);
  assert.equal(sum((await goOn(true)).tallies.map(({ gamesWon }) => gamesWon)), 0);
  assert.equal(await answer(), 'Bee 1');
});

test('a score follows its player to another seat, and to a new phone', async (context) => {
  const { party, tallies, goOn } = await halfWay(context);
  const { tv } = party;
  await party.join('Bobby');
  accepted(await tv.request({ type: 'place', member: 3, place: 1 }));
  accepted(await tv.request({ type: 'remove', member: 2 }));
  accepted(await tv.request({ type: 'place', member: 1, place: 'new-seat' }));
  party.phones.splice(1, 1);
  const game = await goOn();
  assert.deepEqual(game.names, ['Bobby', 'Ann']);
  assert.deepEqual(game.tallies, [tallies[1], tallies[0]]);
});

test('players who team up in the lobby pool their scores', async (context) => {
  const { party, tallies, goOn } = await halfWay(context);
  accepted(await party.tv.request({ type: 'place', member: 2, place: 0 }));
  assert.equal((await goOn()).tallies[0].winnings, sum(tallies.map(({ winnings }) => winnings)));
});

test('a score waits for a player who sits out', async (context) => {
  const { party, tallies, goOn } = await halfWay(context);
  const { tv } = party;
  const winner = tallies.findIndex(({ gamesWon }) => gamesWon);
  await party.join('Cy');
  accepted(await tv.request({ type: 'place', member: winner + 1, place: 'watcher' }));
  await goOn();
  await party.agree(tv.request({ type: 'lobby' }));
  accepted(await tv.request({ type: 'place', member: winner + 1, place: 'new-seat' }));
  assert.deepEqual((await goOn()).tallies[2], tallies[winner]);
});

test('a player who leaves and joins again has their score', async (context) => {
  const { server, party, tallies, goOn } = await halfWay(context);
  const winner = tallies.findIndex(({ gamesWon }) => gamesWon);
  const [leaver] = party.phones.splice(winner, 1);
  accepted(await leaver.request({ type: 'remove', member: winner + 1 }));
  await party.join('Back again', device(context, server.url, leaver.token));
  assert.deepEqual((await goOn()).tallies[1], tallies[winner]);
});

test('a removal in a game that is undone in the lobby costs no score', async (context) => {
  const { party, tallies, goOn } = await halfWay(context);
  const { tv } = party;
  const winner = tallies.findIndex(({ gamesWon }) => gamesWon);
  await goOn();
  accepted(await tv.request({ type: 'remove', member: winner + 1 }));
  party.phones.splice(winner, 1);
  await party.agree(tv.request({ type: 'lobby' }));
  accepted(await tv.request({ type: 'readmit', member: winner + 1 }));
  assert.deepEqual((await goOn()).tallies[1], tallies[winner]);
});

test('games outside a match give nobody a lead in one', async (context) => {
  const { party } = await halfWay(context);
  const { game } = await party.start({ pack: packOf(4), match: true });
  assert.equal(sum(game!.tallies.map(({ gamesWon }) => gamesWon)), 2);
  assert.equal(sum(game!.tallies.map(({ matchWins }) => matchWins)), 0);
});

test('a computer does not inherit the score of one that is removed', () => {
  const team = (computer: 'easy' | 'fair') => ({ members: [], computer });
  const scores = [100, 0].map((winnings) => ({ ...team('easy'), ...FRESH_TALLY, winnings }));
  const run = { pack: null, gamesBefore: 1, scores, seatsThen: 2 } as Run;
  const without = withoutComputer(run, [team('easy'), team('fair')], 0);
  assert.deepEqual(resumed(without, [team('fair')]).tallies, [FRESH_TALLY]);
});

test('a pack keeps its place through a game from the library, and through an edit', async (context) => {
  const { party, answer } = await halfWay(context);
  assert.equal((await party.start()).game!.gamesBefore, 0);
  await party.agree(party.tv.request({ type: 'lobby' }));
  const { puzzles } = packOf(5);
  const { game } = await party.start({ pack: { ...PACK, puzzles: puzzles.slice(1) } });
  assert.deepEqual([game!.gamesBefore, game!.placeInPack!.total, await answer()], [2, 5, 'Bee 3']);
});

test('a shuffled pack deals each puzzle once, and then starts from nothing', async (context) => {
  const server = await serve(context);
  const party = await openParty(context, server);
  const answers = [];
  for (await party.start({ pack: packOf(6), ordered: false }); !party.tv.latest!.game!.podium;) {
    answers.push((await party.agree(move(party.tv, GIVE_UP))).game!.solution!.answer);
    await party.next();
  }
  assert.deepEqual(
    answers.sort(),
    packOf(6).puzzles.map(({ answer }) => answer),
  );
  assert.equal((await party.agree(party.tv.request({ type: 'lobby' }))).lobby!.resumes, null);
});

test('the largest pack plays, and is stored once however often it is started', async (context) => {
  const server = await serve(context);
  const party = await openParty(context, server);
  const pack = packOf(LIMITS.puzzles, { hint: 'é'.repeat(LIMITS.hintLength) });
  for (let starts = 0; starts < 3; starts++) {
    assert.equal((await party.start({ pack })).game!.placeInPack!.total, LIMITS.puzzles);
    await party.agree(party.tv.request({ type: 'lobby' }));
  }
  const stored = JSON.stringify(await server.store.read(party.code, 0));
  assert.equal(stored.split('"Bee 2000"').length - 1, 1);
});

for (const [what, puzzle, why] of [
  [
    'an unknown picture',
    { rebus: '[zorb]' },
    { refused: 'undrawable', puzzle: 151, fault: { refused: 'no-such-picture', word: 'zorb' } },
  ],
  ['an unreadable rebus', { rebus: '+' }, { refused: 'unreadable', path: 'part.puzzles.50.rebus' }],
] as const) {
  test(`a pack with ${what} is refused, and the room goes on`, async (context) => {
    const party = await openParty(context, await serve(context));
    const pack = { ...PACK, puzzles: [...packOf(150).puzzles, { ...PUZZLE, ...puzzle }] };
    assert.deepEqual(await party.tv.start({ pack }), why);
    const [{ id }] = party.tv.lobby!.packs;
    accepted(await party.tv.request({ type: 'set-up', changes: { pack: id } }));
    assert.equal(refusal(await party.tv.request({ type: 'start' })).refused, 'pack-incomplete');
    await party.start();
  });
}

/** Opens the same room on another server, with filler after its entries up to this many. */
async function filledTo(context: TestContext, count: number, from: RoomStore, party: Party) {
  const entries = await from.read(party.code, 0);
  const filler: Entry = { type: 'clock', clock: null, at: Date.now() };
  entries.push(...Array(count - entries.length).fill(filler));
  const server = await serve(context);
  context.mock.method(server.store, 'read', async (_: string, start: number, most?: number) =>
    entries.slice(start).slice(0, most),
  );
  context.mock.method(server.store, 'append', async (_: string, __: number, entry: Entry) =>
    Boolean(entries.push(entry)),
  );
  for (const one of party.devices) await party.bringBack(one, server.url);
}

test('a room that is nearly full finishes its game, deals no other, and shows the scores', async (context) => {
  const server = await serve(context);
  const party = await openParty(context, server);
  await party.start();
  await filledTo(context, ROOM_LIMITS.entries - 1000, server.store, party);
  assert.equal((await party.play())[0].game!.next, 'end');
  assert.equal((await party.next()).game!.podium!.hasMore, false);
  const { standings, lobby } = await party.agree(party.tv.request({ type: 'lobby' }));
  assert.equal(sum(standings!.map(({ gamesWon }) => gamesWon)), 1);
  assert.equal(lobby!.full, true);
  assert.equal(refusal(await party.tv.request({ type: 'start' })).refused, 'played-out');
});

test('a room with the most entries can still go to the lobby, and be left', async (context) => {
  const server = await serve(context);
  const party = await openParty(context, server);
  await party.start();
  await filledTo(context, ROOM_LIMITS.entries, server.store, party);
  assert.equal(refusal(await move(party.tv, GIVE_UP)).refused, 'played-out');
  accepted(await party.tv.request({ type: 'lobby' }));
  accepted(await party.phones[0].request({ type: 'remove', member: 1 }));
});

test('a message of countless empty wordings is refused before they are read', async (context) => {
  const { tv } = await openParty(context, await serve(context));
  const pack = packOf(1, { accepted: Array(70_000).fill('') });
  assert.equal(refusal(await tv.choose({ pack })).refused, 'many-items');
});

test('a room holds only so many packs', async (context) => {
  const { tv } = await openParty(context, await serve(context));
  const choose = (count: number) => tv.choose({ pack: { ...PACK, name: `Week ${count}` } });
  for (const count of range(ROOM_LIMITS.packs)) accepted(await choose(count));
  assert.equal(refusal(await choose(ROOM_LIMITS.packs)).refused, 'many-packs');
  accepted(await choose(0));
});

test('packs cannot fill a room: it takes no more of them in time', async (context) => {
  const server = await serve(context);
  const party = await openParty(context, server);
  const pack = packOf(1000, { accepted: Array(30).fill('x'.repeat(100)) });
  accepted(await party.tv.choose({ pack: { ...pack, name: 'One' } }));
  accepted(await party.tv.choose({ pack: { ...pack, name: 'Two' } }));
  assert.equal(refusal(await party.tv.choose({ pack })).refused, 'no-space-for-pack');
  await party.start();
});

/** Ann returns to a room as a server stored it, with its last entry made just now. */
async function storedSample(context: TestContext, format: number) {
  const lines = readFileSync(inProject(`src/testing/stored/room-${format}.jsonl`), 'utf8');
  const server = await serve(context);
  const entries: Entry[] = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const shift = Date.now() - entries.at(-1)!.at;
  for (const [index, entry] of entries.entries()) {
    const madeAt = 'madeAt' in entry ? entry.madeAt! + shift : undefined;
    await server.store.append('CDFHJ', index, { ...entry, madeAt, at: entry.at + shift } as Entry);
  }
  const ann = device(context, server.url, 'a'.repeat(32));
  accepted(await ann.enter('CDFHJ'));
  return ann;
}

test('a room of format 1 that is in the middle of a pack goes on to its next puzzle', async (context) => {
  const ann = await storedSample(context, 1);
  assert.equal(ann.latest!.game!.placeInPack!.total, 2);
  const guess = { type: 'guess', text: 'straight to quimby' } as const;
  accepted(await move(ann, { type: 'play', seat: 0, intent: guess }));
  assert.equal(ann.latest!.game!.next, 'game');
});

test('a room of format 2 opens whole and plays on', async (context) => {
  const ann = await storedSample(context, 2);
  const { game, proposal, records } = ann.latest!;
  assert.deepEqual(
    ann.people!.members.map(({ name, place }) => `${name} ${place}`),
    [' watcher', 'Ann 0', 'Bob 1', 'Cy watcher'],
  );
  assert.deepEqual([ann.people!.locked, ann.people!.lastRemoved], [true, 4]);
  assert.deepEqual(
    [game!.gamesBefore, game!.placeInPack!.total, game!.tallies[0].winnings],
    [1, 3, 100_00],
  );
  assert.deepEqual([records!.length, records![0].winner], [1, 0]);
  assert.deepEqual(proposal, { power: 'give-up', agreed: [2] });
  accepted(await move(ann, GIVE_UP));
  assert.equal(ann.latest!.game!.solution!.answer, 'Beeline');
});

test('a room of format 3 that is in Double Play pays it, and goes on with its pack', async (context) => {
  const ann = await storedSample(context, 3);
  const { timeLeft, revealed } = ann.latest!.game!;
  assert.deepEqual([Math.round(timeLeft), revealed[0].answer], [7985, 'Turtleneck sweater']);
  for (const type of ['start', 'solve']) accepted(await play(ann, { type }));
  accepted(await play(ann, { type: 'guess', text: 'northern lights' }));
  await ann.until(({ moment }) => moment!.waited);
  accepted(await move(ann, { type: 'next' }));
  const { placeInPack, tallies } = ann.latest!.game!;
  assert.deepEqual(placeInPack, { number: 3, total: 4 });
  assert.equal(tallies[0].winnings, 20_250_00 + 100_00 + CARS.hotRod.cents);
});
