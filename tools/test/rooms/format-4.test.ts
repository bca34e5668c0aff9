// A room is replayed by the rules' figures. If a change to one fails these, it needs a new format.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { TestContext, test } from 'node:test';
import { Entry } from '../../../src/engine/room/room';
import { inProject } from '../../library/paths';
import { accepted } from '../../rooms/party';
import { comeBack, keep, nextMove, stillServer } from './stepped-crowd';

/** It has taken turns, played a whole show in teams, and is in a Race where players choose. */
const ENTRIES = readFileSync(inProject('src/testing/stored/room-4.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line): Entry => ({ ...JSON.parse(line), at: Date.now() }));

async function returnTo(context: TestContext, name: string, entries = ENTRIES) {
  const server = await stillServer(context);
  await keep(server.store, { entries });
  return comeBack(context, server, name);
}

test('a room of format 4 opens with its teams, its made-up names and its code hidden', async (context) => {
  const { people } = await returnTo(context, '');
  assert.deepEqual([people!.teams, people!.codeHidden], [['Red', 'Owls'], true]);
  assert.deepEqual(
    people!.members
      .slice(1)
      .map(({ name, team, watches }) => (watches ? 'watches' : `${name} ${team}`)),
    ['Cheery Lemur 0', 'Lively Toucan 0', 'Bold Gazelle 1', 'Gallant Ocelot 1', 'watches'],
  );
});

test('a room of format 4 plays its Race on, with each wall as it was', async (context) => {
  const ann = await returnTo(context, 'Ann');
  const { wall, choices } = ann.known.own!;
  assert.deepEqual(wall!.open, [1, 9, 2, 6, 3, 7]);
  const choice = choices!.indexOf('Northern lights');
  accepted(await ann.request(nextMove(ann, { type: 'choose', choice })));
  assert.equal(ann.known.own!.gained, 150 + 978);
});

test('a room of format 4 has the scores that its first show ended with', async (context) => {
  const secondShow = ENTRIES.findLastIndex(({ type }) => type === 'crowd-begun');
  const tv = await returnTo(context, '', ENTRIES.slice(0, secondShow));
  const { report } = accepted(await tv.request({ type: 'report' }));
  assert.deepEqual(
    report!.puzzles.map(({ round }) => round),
    ['reveal', 'tie-break', 'race', 'reveal', 'final'],
  );
  assert.deepEqual(
    [...report!.people, ...report!.teams].map(({ name, points }) => `${name} ${points}`),
    ['Cy 3394', 'Ann 3031', 'Bob 2037', 'Di 1437', 'Red 2534', 'Owls 2416'],
  );
});
