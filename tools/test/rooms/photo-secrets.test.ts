// Which pixels each device is sent, read from the bytes on its wire.
import assert from 'node:assert/strict';
import { TestContext, test } from 'node:test';
import { rulesetOf } from '../../../src/engine/rounds/wall/rulesets/rulesets';
import { Content, openSquares } from '../../../src/engine/rounds/wall/state';
import { rulesOf } from '../../../src/engine/show/crowd/crowd-show';
import { photosBehind } from '../../../src/engine/rebus/notation';
import { Show } from '../../rooms/client';
import { CrowdPlayer } from '../../rooms/crowd-player';
import { FoldedCrowd } from '../../rooms/folded-crowd';
import { accepted, call, isOver, move, play } from '../../rooms/party';
import { storedRoom } from '../../rooms/server';
import { device, openParty, refusal, serve, wallIn } from './fixtures';
import { ALBUM, BABY, CAKE, Wire, choose, tilesOf, upload } from './photo-fixtures';
import { SteppedCrowd } from './stepped-crowd';

const [BABYS, GRANS] = ALBUM.puzzles.map(({ rebus }) => rebus);

/** Two players, a watcher and the big screen, at a wall of the album's. */
async function atWall(context: TestContext, show: Show = {}) {
  const server = await serve(context);
  const party = await openParty(context, server, ['Ann', 'Bob', 'Cy']);
  const watcher = party.phones[2];
  accepted(await party.tv.request({ type: 'place', member: 3, place: 'watcher' }));
  const wires = party.devices.map((client) => new Wire(client));
  await choose(party.tv, show);
  await upload(party.tv, show.pack);
  await party.agree(party.tv.request({ type: 'start' }));
  const state = async () => wallIn((await storedRoom(server.store, party.code)).series!.show).state;
  const open = async () => {
    const now = await state();
    return { shape: rulesetOf(now.deal).shape, squares: openSquares(now) };
  };
  const inTurn = () => party.phones[party.tv.latest!.game!.turn];
  /** Turns up the first square that holds such a thing. */
  const turnUp = async (holds: (content: Content) => unknown) =>
    party.agree(call(inTurn(), (await state()).deal.squares.findIndex(holds) + 1));
  return { server, party, watcher, wires, state, open, inTurn, turnUp };
}

for (const [what, pack] of [
  ['a photo behind the wall', ALBUM],
  ['a photo as a clue', { ...ALBUM, puzzles: ALBUM.puzzles.slice(1) }],
] as const) {
  test(`of ${what}, each device has the open squares’ tiles after every move, once, and no others`, async (context) => {
    const { party, wires, open } = await atWall(context, { pack });
    const { rebus } = pack.puzzles[0];
    party.wits = { ...party.wits, solvesAt: 4 };
    while (!isOver(party.tv.latest!)) {
      const expected = tilesOf(rebus, await open());
      for (const wire of wires) {
        assert.deepEqual(
          wire.labels.filter((label) => label.includes(' at ')),
          expected,
        );
      }
      await party.step();
    }
    for (const wire of wires) assert.deepEqual(wire.tiles(rebus), tilesOf(rebus));
  });
}

test('a device that comes back is sent the open squares’ tiles, and no others', async (context) => {
  const { server, party, open } = await atWall(context);
  await party.play(({ game }) => game!.unmatched < 22);
  const back = new Wire(device(context, server.url, party.phones[0].token));
  accepted(await back.client.enter(party.code));
  assert.deepEqual(back.tiles(BABYS), tilesOf(BABYS, await open()));
});

test('a prize’s photo is sent as its square turns, and not before', async (context) => {
  const { wires, turnUp } = await atWall(context);
  for (const wire of wires) assert.deepEqual(wire.labels, []);
  await turnUp(({ prize }) => prize?.name === 'A cake');
  for (const wire of wires) assert.deepEqual(wire.copies, [CAKE]);
});

test('a prize whose photo is behind the wall is a wrapped gift until the puzzle is solved', async (context) => {
  const { party, wires, state, inTurn } = await atWall(context);
  for (const [index, { prize }] of (await state()).deal.squares.entries()) {
    if (prize?.name === 'A cuddle') await party.agree(call(inTurn(), index + 1));
  }
  assert.equal(inTurn().latest!.game!.turn, 0);
  for (const wire of wires) assert.ok(!wire.text.includes(BABY));
  for (const wire of wires) assert.match(wire.text, /"A cuddle"[^}]*"drawing":"gift-\d+"/);
  await party.agree(play(inTurn(), { type: 'guess', text: 'Uncle Quimby' }));
  for (const wire of wires) assert.deepEqual(wire.copies, [BABY]);
});

test('a description is sent without the words of its answer', async (context) => {
  const { party, wires } = await atWall(context);
  await party.play(({ game }) => game!.unmatched < 28);
  assert.match(wires[1].text, /"sights":\["\[…’s first bath\]"\]/);
  assert.doesNotMatch(wires[1].text, /quimby/i);
});

test('a card’s photo is sent as it turns, and its description does not name its word', async (context) => {
  const puzzles = [...ALBUM.puzzles.slice(2), ALBUM.puzzles[0]];
  const pack = { ...ALBUM, puzzles, prizes: [] };
  const { wires, turnUp } = await atWall(context, { pack, pairs: true });
  for (const wire of wires) assert.deepEqual(wire.labels, []);
  await turnUp(({ card }) => card?.photo === BABY);
  for (const wire of wires) assert.deepEqual(wire.copies, [BABY]);
  assert.match(wires[1].text, /"description":"…’s first bath"/);
});

test('the host alone is sent the whole photo, with the answer', async (context) => {
  const { party, watcher, wires } = await atWall(context);
  accepted(await party.tv.request({ type: 'place', member: 3, place: 'host' }));
  for (const client of party.devices) accepted(await client.request({ type: 'answer' }));
  assert.deepEqual(
    wires.map(({ labels }) => labels),
    wires.map(({ client }) => (client === watcher ? tilesOf(BABYS) : [])),
  );
});

test('nobody outside the room is sent a pixel, whatever they ask', async (context) => {
  const { server, party, watcher, wires } = await atWall(context);
  const outsider = (token?: string) => new Wire(device(context, server.url, token));
  const [unjoined, elsewhere, atTheDoor, barred] = [
    ...[outsider(), outsider(), outsider()],
    outsider(watcher.token),
  ];
  accepted(await elsewhere.client.open());
  accepted(await party.tv.request({ type: 'remove', member: 3 }));
  assert.equal(refusal(await barred.client.enter(party.code, 'Cy')).refused, 'barred');
  accepted(await party.tv.request({ type: 'lock', locked: true }));
  assert.equal(refusal(await atTheDoor.client.enter(party.code, 'Di')).refused, 'locked');

  // The same pack in another room has none of this room's photos.
  const pack = await choose(elsewhere.client);
  assert.ok(elsewhere.client.lobby!.awaitsPhotos);
  await party.play();
  for (const { client } of [unjoined, elsewhere, atTheDoor, barred]) {
    await client.request({ type: 'answer' });
    await client.request({ type: 'missing-photos', pack });
    await client.request({ type: 'report' });
  }
  assert.deepEqual(wires[1].tiles(BABYS), tilesOf(BABYS));
  for (const wire of [unjoined, elsewhere, atTheDoor, barred, wires[3]]) {
    assert.deepEqual(wire.labels, []);
  }
});

test('the next wall’s photo is not sent with this one’s finale', async (context) => {
  const { party, wires } = await atWall(context);
  await party.play();
  await party.agree(move(party.tv, { type: 'next' }));
  assert.deepEqual(wires[1].tiles(GRANS), []);
});

for (const pairs of [false, true]) {
  test(`when everyone plays${pairs ? ' pairs' : ''}, each device has just what is open or turned up for it`, async (context) => {
    const crowd = await SteppedCrowd.from(context, new FoldedCrowd(['Ann', 'Bob']));
    const wires = (await crowd.gather()).map((client) => new Wire(client));
    const [tv, ann] = crowd.devices;
    const words = ['ichi', 'ni', 'san', 'shi'].map((answer, at) => {
      return { answer, hint: `${at + 1}`, rebus: '', category: '', accepted: [] };
    });
    const pack = { ...ALBUM, puzzles: [...ALBUM.puzzles, ...(pairs ? words : [])] };
    await choose(tv, { pack, way: 'everyone', minutes: null, pairs });
    await upload(tv, pack);
    accepted(await tv.request({ type: 'start' }));
    await crowd.settle();
    // Bob makes no move, so he must see nothing of what Ann turns up.
    const player = new CrowdPlayer(ann, { answer: () => crowd.answer, tries: () => [{ at: 10 }] });
    const [kinds, turnedUp] = [new Set<string>(), new Set<string>()];
    ann.socket.on('news', () => {
      const { wall, encore } = ann.known.own ?? {};
      const up = JSON.stringify([wall?.up, encore?.up]);
      for (const [photo] of up.matchAll(/[a-z]{4,5}0{11,12}/g)) turnedUp.add(photo);
    });
    let hasReviewed = false;
    while (crowd.room.crowd!.phase !== 'podium') {
      const { phase, round } = crowd.room.crowd!;
      const rebus = round?.state.deal.puzzle.rebus ?? '';
      hasReviewed ||= phase === 'review';
      for (const [member, wire] of wires.entries()) {
        // What opens for everyone in a Race repeats what a player had opened alone.
        const tiles = [...new Set(wire.tiles(rebus))];
        if (phase === 'finale') assert.deepEqual(tiles, tilesOf(rebus));
        if (!round || (phase !== 'card' && phase !== 'play')) continue;
        const { shape, open } = rulesOf(round).view(round.state);
        const squares = [...open, ...(round.state.attempts[member]?.wall?.open ?? [])];
        assert.deepEqual(tiles, tilesOf(rebus, { shape, squares }));
        if (!hasReviewed) assert.deepEqual(wire.copies, member === 1 ? [...turnedUp].sort() : []);
        if (photosBehind(rebus).length) kinds.add(round.kind);
      }
      await crowd.step([player]);
    }
    assert.ok(turnedUp.size > 0);
    if (!pairs) assert.deepEqual([...kinds].sort(), ['final', 'race', 'reveal']);
  });
}
