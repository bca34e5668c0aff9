// A stored room with languages, pairs and photos. A line's `attachment` is stored beside its entry.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { TestContext, test } from 'node:test';
import { wallView } from '../../../src/engine/rounds/wall/wall-game';
import { inProject } from '../../library/paths';
import { tokenOf } from '../../rooms/folded-crowd';
import { accepted, call } from '../../rooms/party';
import { device } from './fixtures';
import { ALBUM, CAKE, Wire, tilesOf } from './photo-fixtures';
import { CODE, stillServer } from './stepped-crowd';

/** Everyone has raced through a list, two have taken turns at it, and now a photo is behind the wall. */
const LINES = readFileSync(inProject('src/testing/stored/room-5.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** `lobbies` is how many of its visits to the lobby the room has made. */
async function returnTo(context: TestContext, name: string, lobbies = Infinity) {
  const { store, url } = await stillServer(context);
  for (const [index, { attachment, ...entry }] of LINES.entries()) {
    if (entry.type === 'lobby' && lobbies-- === 0) break;
    await store.append(CODE, index, { ...entry, at: Date.now() }, '', attachment);
  }
  const wire = new Wire(device(context, url, tokenOf(name)));
  accepted(await wire.client.enter(CODE));
  return wire;
}

test('a room of format 5 has the scores that its race of pairs ended with', async (context) => {
  const { client } = await returnTo(context, '', 0);
  const { report } = accepted(await client.request({ type: 'report' }));
  assert.deepEqual(
    report!.people.map(({ name, points }) => `${name} ${points}`),
    ['Ann 2194', 'Bob 800'],
  );
});

test('a room of format 5 plays its pairs wall on, in its languages', async (context) => {
  const { client } = await returnTo(context, 'Ann', 1);
  accepted(await call(client, 2));
  const { squares, unmatched } = wallView(client.latest!.game)!;
  assert.equal(unmatched, 10);
  assert.deepEqual(squares[1].content!.card, { side: 'word', text: 'تفاحة', language: 'ar' });
});

test('a room of format 5 has its photos: the open squares’, and the prize that was won', async (context) => {
  const wire = await returnTo(context, 'Bob');
  const [{ rebus }] = ALBUM.puzzles;
  const open = { shape: { columns: 5, rows: 6 }, squares: [18, 25] };
  assert.deepEqual(wire.tiles(rebus), tilesOf(rebus, open));
  assert.deepEqual(wire.copies, [CAKE]);
});
