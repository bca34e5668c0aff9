// The end of a series in Take turns, over real sockets.
import assert from 'node:assert/strict';
import { TestContext, test } from 'node:test';
import { range } from '../../../src/engine/numbers';
import { SetUp } from '../../../src/engine/room/protocol';
import { wallView } from '../../../src/engine/rounds/wall/wall-game';
import { accepted, call, move, play, storedAnswer } from '../../rooms/party';
import { PACK, openParty, refusal, serve } from './fixtures';

const BEES = {
  ...PACK,
  puzzles: range(5).map((index) => ({
    ...PACK.puzzles[1],
    answer: `Bee ${index + 1}`,
    rebus: `[bee] ${index + 1}`,
  })),
};

/** Ann, Bob and Cy play a pack, and the big screen hosts. */
async function hostedShow(context: TestContext, changes: Partial<SetUp> = {}) {
  const server = await serve(context);
  const party = await openParty(context, server, ['Ann', 'Bob', 'Cy']);
  accepted(await party.tv.request({ type: 'place', member: 0, place: 'host' }));
  accepted(await party.tv.request({ type: 'set-up', changes }));
  await party.start({ pack: BEES });
  const ask = async (type: 'finish' | 'play-on' | 'next') =>
    (await party.agree(move(party.tv, { type }))).game!;
  /** Whoever has the first call wins with an empty rack, and so takes $100. */
  const win = async () => {
    await party.agree(move(party.tv, { type: 'host', intent: { type: 'help' } }));
    await party.agree(move(party.tv, { type: 'host', intent: { type: 'rule', right: true } }));
  };
  const toLobby = () => party.agree(party.tv.request({ type: 'lobby' }));
  return { party, ask, win, toLobby, answer: () => storedAnswer(server.store, party.code) };
}

/** Ann and Bob have won a game each, and the second is still on the wall. */
async function tiedShow(context: TestContext, changes?: Partial<SetUp>) {
  const show = await hostedShow(context, changes);
  await show.win();
  await show.ask('next');
  await show.win();
  return show;
}

test('a series ends at its length, and a tie goes to the buzzers of those who are tied', async (context) => {
  const { party, ask, toLobby } = await tiedShow(context, { games: 2 });
  const [, bob, cy] = party.phones;
  assert.equal((await ask('next')).isTieBreak, true);
  await party.agree(move(party.tv, { type: 'play', seat: 0, intent: { type: 'speed' } }));
  refusal(await play(cy, { type: 'buzz' }));
  accepted(await play(bob, { type: 'buzz' }));
  await party.tv.until(({ game }) => wallView(game)?.speed?.wall === 'stopped');
  await party.agree(move(party.tv, { type: 'host', intent: { type: 'rule', right: true } }));
  await ask('next');
  const { placings } = (await party.bringBack(cy)).latest!.game!.podium!;
  assert.deepEqual(
    placings.map(({ seat, place }) => [seat, place]),
    [
      [1, 1],
      [0, 2],
      [2, null],
    ],
  );
  const { standings } = await toLobby();
  assert.deepEqual(
    standings!.map(({ name, place }) => [name, place]),
    [
      ['Ann', 2],
      ['Bob', 1],
      ['Cy', undefined],
    ],
  );
});

test('Finish now is the staff’s alone, and so is Play on', async (context) => {
  const { party, ask } = await hostedShow(context);
  const [ann] = party.phones;
  assert.equal(refusal(await move(ann, { type: 'finish' })).refused, 'staff-only');
  await ask('finish');
  assert.equal(refusal(await move(ann, { type: 'play-on' })).refused, 'staff-only');
});

test('Finish now counts though a move came first, and once though it is sent twice', async (context) => {
  const { party, ask } = await tiedShow(context);
  await ask('next');
  const finish = { type: 'finish', after: party.tv.latest!.move } as const;
  await party.agree(call(party.phones[2], 1));
  assert.equal((await party.agree(party.tv.request(finish))).game!.isTieBreak, true);
  assert.equal(refusal(await party.tv.request(finish)).cause, 'stale');
});

test('the podium takes no move, and Play on gives the game back as it stood', async (context) => {
  const { party, ask } = await tiedShow(context);
  await ask('next');
  const before = (await party.agree(call(party.phones[2], 1))).game;
  await ask('finish');
  const { podium } = await ask('finish');
  assert.deepEqual(
    podium!.puzzles.map(({ answer }) => answer),
    ['Bee 1', 'Bee 2'],
  );
  refusal(await move(party.tv, { type: 'play', seat: 0, intent: { type: 'give-up' } }));
  assert.deepEqual(await ask('play-on'), before);
});

test('the game before a tie-break is recorded once, though it is returned to', async (context) => {
  const { party, ask, toLobby } = await tiedShow(context);
  for (const type of ['finish', 'finish', 'play-on', 'next'] as const) await ask(type);
  await toLobby();
  assert.equal((await party.bringBack(party.tv)).latest!.records!.length, 2);
});

test('the next series has fresh scores, and the pack’s next puzzles', async (context) => {
  const { party, ask, win, toLobby, answer } = await hostedShow(context, { games: 1 });
  await win();
  await ask('next');
  await toLobby();
  const { game } = await party.agree(party.tv.request({ type: 'start' }));
  assert.deepEqual([game!.gamesBefore, game!.tallies[0].gamesWon, await answer()], [0, 0, 'Bee 2']);
  await win();
  const { podium } = await ask('next');
  assert.deepEqual(
    podium!.puzzles.map(({ answer }) => answer),
    ['Bee 2'],
  );
});
