// A whole show of words and meanings, on real sockets.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pairsIn } from '../../../src/engine/packs/play/pack-pairs';
import { findingsOf } from '../../../src/engine/show/crowd/findings';
import { DiskStore } from '../../../src/server/rooms/disk-store';
import { CrowdPlayer, isOnPodium } from '../../rooms/crowd-player';
import { FoldedCrowd, wordsOf } from '../../rooms/folded-crowd';
import { accepted } from '../../rooms/party';
import { scratchFolder } from '../../rooms/scratch';
import { SteppedCrowd, stillServer } from './stepped-crowd';

const PACK = wordsOf(9);
const PAIRS = pairsIn(PACK);
const [FIRST, SECOND, ...REST] = PAIRS;
const SWAPPED = [
  { ...FIRST, meaning: SECOND.meaning },
  { ...SECOND, meaning: FIRST.meaning },
];
/** Ann knows the list. Bob and Cy take two of its meanings for each other. */
const BELIEFS = [PAIRS, [...SWAPPED, ...REST], [...SWAPPED, ...REST]];
const TEXTS = PAIRS.flatMap(({ word, meaning }) => [word, meaning]);

function playersIn(crowd: SteppedCrowd, answer = () => crowd.answer) {
  return crowd.devices.slice(1).map(
    (client, at) =>
      new CrowdPlayer(client, {
        answer,
        tries: ({ kind }) => [{ at: kind === 'pairs' ? 12 : 2 + at }],
        stake: (most) => (at ? 0 : most),
        pairs: BELIEFS[at],
      }),
  );
}

function begun() {
  return new FoldedCrowd().start({ pack: PACK, minutes: null });
}

test('a class plays its list through a restart, and the report has the pairs that it confused', async (context) => {
  const [folder, folded] = [scratchFolder(), begun()];
  const serve = () => stillServer(context, { store: new DiskStore(folder) });
  const first = await SteppedCrowd.from(context, folded, [await serve()]);
  const [, ann] = await first.gather();
  const players = playersIn(first, (): string => crowd.answer);
  while (!ann.known.own?.wall?.open.length || ann.known.own.wall.up.length !== 1) {
    await first.step(players);
  }
  const before = first.devices.map(({ known: { crowd, own, pieces } }) => ({ crowd, own, pieces }));
  await first.servers[0].close();

  const crowd = await SteppedCrowd.resumed(context, folded, [await serve()]);
  const [tv] = await crowd.gather();
  assert.deepEqual(
    crowd.devices.map(({ known: { crowd, own, pieces } }) => ({ crowd, own, pieces })),
    before,
  );
  players.forEach((player, at) => (player.client = crowd.devices[at + 1]));
  while (!isOnPodium(tv.known)) await crowd.step(players);

  const report = accepted(await tv.request({ type: 'report' })).report!;
  const wordsOn = (wall: number) => report.puzzles[wall].pairs!.map(({ word }) => word);
  const { pairs, people } = findingsOf(report);
  const { pair, other } = pairs!.confusions[0];
  assert.equal(report.puzzles.at(-1)!.round, 'final');
  assert.equal(pairs!.played, 9);
  assert.deepEqual([pair.word, other.word].sort(), [FIRST.word, SECOND.word].sort());
  assert.ok([FIRST, SECOND].every(({ word }) => wordsOn(1).includes(word)));
  assert.deepEqual([people[0].name, people[0].pairs!.mixUps], ['Ann', 0]);
});

test('until the review, a device is sent only the cards that its own player has turned', async (context) => {
  const crowd = await SteppedCrowd.from(context, begun());
  const devices = await crowd.gather();
  const sent = devices.map(({ socket, known }) => {
    const frames = [JSON.stringify(known)];
    socket.io.engine.on('data', (text) => frames.push(`${text}`));
    return frames;
  });
  const textsSentTo = (member: number) =>
    TEXTS.filter((text) => sent[member].join().includes(text)).sort();
  const players = playersIn(crowd);
  while ((devices[1].known.own?.moves ?? 0) < 3) await crowd.step(players.slice(0, 2));

  const { deal, attempts } = crowd.room.crowd!.round!.state;
  const turnedBy = (member: number) => {
    const { pairs, cards } = attempts[member]!.wall!;
    const sideOf = (square: number) => (cards!.meanings.includes(square) ? 'meaning' : 'word');
    return cards!.seen.map((square) => deal.cards!.pairs[pairs[square - 1]][sideOf(square)]).sort();
  };
  assert.deepEqual([0, 1, 2, 3].map(textsSentTo), [[], turnedBy(1), turnedBy(2), []]);

  while (!devices[0].known.crowd!.review) await crowd.step(players);
  assert.deepEqual(textsSentTo(0), TEXTS.slice(0, 12).sort());
});
