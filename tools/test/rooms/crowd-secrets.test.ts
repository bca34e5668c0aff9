import assert from 'node:assert/strict';
import { TestContext, test } from 'node:test';
import { CrowdState } from '../../../src/engine/rounds/crowd-round';
import { RevealState } from '../../../src/engine/rounds/reveal/reveal';
import { rulesOf } from '../../../src/engine/show/crowd/crowd-show';
import { rebusIn } from '../../../src/engine/show/crowd/crowd-view';
import { RoomClient, Show } from '../../rooms/client';
import { CrowdPlayer, isOnPodium } from '../../rooms/crowd-player';
import { FoldedCrowd, packOf, tokenOf } from '../../rooms/folded-crowd';
import { accepted } from '../../rooms/party';
import { Frame, crowdLeaksIn } from './crowd-leaks';
import { device } from './fixtures';
import { CODE, SteppedCrowd } from './stepped-crowd';

const NAMES = ['Annika', 'Bobbie', 'Cyprian'];
const ANNIKA = 1;
const PACK = {
  ...packOf(0),
  puzzles: packOf(5).puzzles.map((one, at) => ({ ...one, hint: `The meaning of number ${at}` })),
};
/** Odd, and under the least that an answer scores, so that no other figure is one of them. */
const STAKES = [101, 103, 107];

/** All that is sent to the big screen and to each phone is recorded, by member. */
async function tapped(context: TestContext, folded: FoldedCrowd) {
  const crowd = await SteppedCrowd.from(context, folded);
  const [{ url, store }] = crowd.servers;
  const taps: Frame[][] = [[], [], [], []];
  let stored = folded.entries.length;
  const append = store.append.bind(store);
  context.mock.method(store, 'append', (...args: Parameters<typeof append>) => {
    stored = args[1] + 1;
    return append(...args);
  });
  async function enter(member: number) {
    const client = device(context, url, tokenOf(['', ...NAMES][member]));
    client.socket.io.engine.on('data', (text) => taps[member].push({ text: `${text}`, stored }));
    accepted(await client.enter(CODE));
    return client;
  }
  for (const member of taps.keys()) crowd.devices.push(await enter(member));
  const playerOn = (client: RoomClient, at: number) =>
    new CrowdPlayer(client, {
      answer: () => crowd.answer,
      tries: () => [
        ...(at ? [{ at: 2, wrong: `A guess of player ${at}’s` }] : []),
        { at: 4 + 4 * at },
      ],
      stake: () => STAKES[at],
      encores: true,
    });
  const players = crowd.devices.slice(1).map(playerOn);

  /** Annika opens a second tab, which is sent the whole state, and asks for the report. */
  async function pry() {
    const tab = await enter(ANNIKA);
    await tab.request({ type: 'report' });
    tab.close();
  }
  async function leaks(more: Frame[] = []) {
    const entries = await store.read(CODE, 0);
    const frames = taps.map((one, member) => (member === ANNIKA ? [...one, ...more] : one));
    return frames.flatMap((one, member) => crowdLeaksIn(one, entries, member));
  }
  return { crowd, players, taps, pry, leaks };
}

const SHOWS: Record<string, Show> = {
  'a pack that is typed': { pack: PACK },
  'a pack that is chosen from': { pack: PACK, answering: 'choosing' },
};

for (const [name, show] of Object.entries(SHOWS)) {
  test(`${name}: no phone or big screen is sent a secret before its time, a skipped puzzle’s included`, async (context) => {
    const folded = new FoldedCrowd(NAMES);
    folded.ask({ type: 'made-up-names', on: true });
    const { crowd, players, taps, pry, leaks } = await tapped(context, folded.start(show));
    const [tv] = crowd.devices;
    await crowd.tick(9);
    accepted(await tv.request({ type: 'command', dealt: 1, command: 'skip' }));
    await crowd.settle();
    for (let steps = 0; !isOnPodium(tv.known); steps++) {
      await crowd.step(players);
      if (steps % 9 === 0 || tv.known.crowd!.phase !== 'play') await pry();
    }
    const kinds = crowd.room.crowd!.played.map(({ kind }) => kind);
    assert.deepEqual(kinds, ['reveal', 'reveal', 'race', 'reveal', 'final']);
    assert.ok(taps.every((frames) => frames.some(({ text }) => text.includes('"pictures"'))));
    assert.deepEqual(await leaks(), []);
  });
}

test('the search finds each kind of secret that is planted in a crowd’s recording', async (context) => {
  const folded = new FoldedCrowd(NAMES);
  folded.ask({ type: 'made-up-names', on: true });
  folded.start({ pack: { ...PACK, puzzles: PACK.puzzles.slice(0, 3) } }).until('play', 'race');
  folded.move(ANNIKA, { type: 'call', square: 1 });
  folded.guess(2, 'A neighbour’s guess');
  const [race, inRace] = [folded.show.round!, folded.entries.length];
  folded.until('play', 'final').move(2, { type: 'stake', points: STAKES[1] });
  const [final, inFinal] = [folded.show.round!, folded.entries.length];
  const { leaks } = await tapped(context, folded);
  const { puzzle, seed, prizes } = race.state.deal;
  const { pieces, layout } = rebusIn(race, folded.kit)!;
  const picture = pieces.flatMap(({ marks }) => marks).find((mark) => 'shapes' in mark)!;
  const planted: [string, unknown, number?][] = [
    ['answer', PACK.puzzles[2].answer],
    ['notation', puzzle.rebus],
    ['hint', puzzle.hint],
    ['id', [puzzle.id]],
    ['seed', seed],
    ['key', folded.room.members[0].key],
    ['name', NAMES[1]],
    ['guess', 'A neighbour’s guess'],
    ['square', { pieces: { 1: {} } }],
    ['piece', pieces[0].box],
    ['clue', layout.clues[0].box],
    ['picture', 'shapes' in picture && picture.shapes],
    ['prize', { square: 2, prize: prizes[0] }],
    ['wall', race.state.attempts[ANNIKA]!.wall],
    ['stake', STAKES[1], inFinal],
    ['order', (final.state as RevealState).order, inFinal],
  ];
  for (const [kind, secret, stored = inRace] of planted) {
    const text = `2${JSON.stringify(['news', { secret }])}`;
    assert.deepEqual(await leaks([{ text, stored }]), [kind]);
  }
});

for (const [what, early, kind] of [
  ['a square', { count: 1 }, 'square'],
  ['the choices', { count: 15, order: [] }, 'answer'],
] as const) {
  test(`the search catches a server that sends ${what} too soon`, async (context) => {
    const rules = rulesOf({ kind: 'reveal' });
    const { view } = rules;
    context.mock.method(rules, 'view', (state: CrowdState) => view({ ...state, ...early }));
    const folded = new FoldedCrowd(NAMES).start({ pack: PACK, answering: 'choosing' });
    const { leaks } = await tapped(context, folded.until('play'));
    assert.ok((await leaks()).includes(kind));
  });
}
