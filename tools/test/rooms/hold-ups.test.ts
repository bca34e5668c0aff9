import assert from 'node:assert/strict';
import { TestContext, test } from 'node:test';
import { PackPuzzle } from '../../../src/engine/packs/pack';
import { MAX_CLUES } from '../../../src/engine/rebus/notation';
import { NO_PIECES, withPacked } from '../../../src/engine/room/packed-pieces';
import { RoomKit } from '../../../src/engine/room/kit';
import { Party, accepted, move } from '../../rooms/party';
import { libraryKit } from '../../rooms/server';
import { PACK, openParty, serve } from './fixtures';

async function playing(
  context: TestContext,
  puzzles: Partial<PackPuzzle>[],
  kit?: Partial<RoomKit>,
) {
  const server = await serve(context, {
    kit: { ...libraryKit(), ...kit },
    heartbeat: 600_000,
  });
  const party = await openParty(context, server);
  const pack = { ...PACK, puzzles: puzzles.map((puzzle) => ({ ...PACK.puzzles[0], ...puzzle })) };
  await party.start({ pack, ordered: true });
  return { party, server };
}

/** Plays on until a guess is earned, and gives what sends it. */
async function earnGuess(party: Party) {
  party.wits = {};
  await party.play(({ game }) => game!.mayGuess);
  const seat = party.tv.latest!.game!.turn;
  return (text: string) =>
    move(party.phones[seat], { type: 'play', seat, intent: { type: 'guess', text } });
}

test('a rebus of one picture many times over is sent with that picture once', async (context) => {
  const { party } = await playing(context, [{ rebus: '[lizard] '.repeat(MAX_CLUES) }]);
  const update = await party.agree(
    move(party.tv, { type: 'play', seat: 0, intent: { type: 'give-up' } }),
  );
  const marks = Object.values(withPacked(NO_PIECES, update).pieces).flatMap(
    (piece) => piece!.marks,
  );
  const shapes = marks.flatMap((mark) => (mark.kind === 'picture' ? mark.shapes : []));
  assert.ok(shapes.length >= MAX_CLUES);
  assert.ok(JSON.stringify(update).length < 2 * shapes[0].length);
});

test('a room does not take another answer of its pack for a misspelling', async (context) => {
  const { party } = await playing(context, [{ answer: 'Mitosis' }, { answer: 'Meiosis' }]);
  const guess = await earnGuess(party);
  assert.equal((await party.agree(guess('meiosis'))).game!.outcome, null);
});

test('another room plays on while a guess is being judged', async (context) => {
  let begin: () => void;
  const hasBegun = new Promise<void>((resolve) => (begin = resolve));
  let otherHasStarted = false;
  function* pausingJudge() {
    begin();
    while (!otherHasStarted) yield;
    return 'right' as const;
  }
  const { party, server } = await playing(context, [{}], { pausingJudge });
  const ruling = (await earnGuess(party))('anything');
  await Promise.race([hasBegun, ruling]);
  await (await openParty(context, server)).start();
  otherHasStarted = true;
  assert.equal((await party.agree(ruling)).game!.outcome, 'won');
});

test('another room is answered in the middle of one room’s backlog', async (context) => {
  const rulings: string[] = [];
  const { party, server } = await playing(context, [{}]);
  const other = await openParty(context, server);
  const BACKLOG = 2000;
  const ask = async (name: string, { tv }: Party) => {
    accepted(await tv.request({ type: 'cue', after: tv.latest!.move }));
    rulings.push(name);
  };
  const backlog = Array.from({ length: BACKLOG }, () => ask('busy', party));
  await backlog[0];
  await ask('other', other);
  await Promise.all(backlog);
  assert.ok(rulings.indexOf('other') < BACKLOG / 2, `${rulings.indexOf('other')}`);
});
