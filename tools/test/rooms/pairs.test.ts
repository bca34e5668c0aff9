// A list of words and meanings in Take turns, over real sockets.
import assert from 'node:assert/strict';
import { TestContext, test } from 'node:test';
import { Pack } from '../../../src/engine/packs/pack';
import { pairMadeBy } from '../../../src/engine/packs/play/pairs';
import { wallView } from '../../../src/engine/rounds/wall/wall-game';
import { Show } from '../../rooms/client';
import { accepted, call, play } from '../../rooms/party';
import { storedRoom } from '../../rooms/server';
import { device, openParty, refusal, serve, wallIn } from './fixtures';
import { Wire } from './photo-fixtures';

const ARABIC: Pack = {
  name: 'Week 3',
  language: 'ar',
  meaningLanguage: 'zh-Hans',
  prizes: [],
  puzzles: ['كتاب 书本', 'مدرسة 学校', 'شمس 太阳', 'قمر 月亮', 'نافذة 窗户', 'تفاحة 苹果'].map(
    (line) => {
      const [answer, hint] = line.split(' ');
      return { answer, hint, rebus: '', category: '', accepted: [] };
    },
  ),
};

async function atWall(context: TestContext, show: Show) {
  const server = await serve(context);
  const party = await openParty(context, server);
  const wires = party.devices.map((client) => new Wire(client));
  await party.start(show);
  const { deal } = wallIn((await storedRoom(server.store, party.code)).series!.show).state;
  const inTurn = () => party.phones[party.tv.latest!.game!.turn];
  return { server, party, wires, deal, inTurn };
}

test('no closed square’s text is sent, from the deal until the wall is cleared', async (context) => {
  const { server, party, wires, deal, inTurn } = await atWall(context, { pack: ARABIC });
  const cards = deal.squares.map(({ card }) => card!);
  const partnerOf = (at: number) =>
    cards.findIndex((other) => pairMadeBy(cards[at], other, deal.pairs!.list));
  const words = cards.flatMap(({ side }, at) => (side === 'word' ? at : []));
  const miss = [words[0], partnerOf(words[1])];
  const turned = new Set<string>();
  for (const at of [...miss, ...words.flatMap((word) => [word, partnerOf(word)])]) {
    const tab = new Wire(device(context, server.url, party.phones[0].token));
    accepted(await tab.client.enter(party.code));
    const closed = cards.filter(({ text }) => !turned.has(text));
    for (const wire of [...wires, tab]) {
      assert.deepEqual(
        closed.filter(({ text }) => wire.text.includes(text)),
        [],
      );
    }
    await party.agree(call(inTurn(), at + 1));
    turned.add(cards[at].text);
    for (const wire of wires) assert.ok(wire.text.includes(cards[at].text));
  }
  assert.equal(party.tv.latest!.game!.kind, 'wall');
  assert.equal(wallView(party.tv.latest!.game)!.unmatched, 0);
});

test('a word and a meaning each come with their language', async (context) => {
  const { deal } = await atWall(context, { pack: ARABIC });
  assert.deepEqual(
    [...new Set(deal.squares.map(({ card }) => `${card!.side} ${card!.language}`))].sort(),
    ['meaning zh-Hans', 'word ar'],
  );
});

test('rules and a match that were chosen earlier do not apply to a pairs wall', async (context) => {
  const { party } = await atWall(context, { pack: ARABIC, rules: '1987', match: true });
  assert.equal(party.tv.latest!.game!.inMatch, false);
});

test('a pack’s language reaches the room’s judge', async (context) => {
  const puzzles = [{ answer: 'Papá', rebus: '[paw]+[paw]', category: '', accepted: [] }];
  const pack = { name: 'Familia', language: 'es', exactAccents: true, prizes: [], puzzles };
  const { party, deal, inTurn } = await atWall(context, { pack });
  const { id } = deal.squares.find(({ prize }) => prize)!.prize!;
  for (const [at, { prize }] of deal.squares.entries()) {
    if (prize?.id === id) await party.agree(call(inTurn(), at + 1));
  }
  const { events } = await party.agree(play(inTurn(), { type: 'guess', text: 'papa' }));
  assert.ok(events.length > 0);
  assert.equal(wallView(party.tv.latest!.game)!.outcome, null);
});

test('two words with no rebus are too few to start', async (context) => {
  const party = await openParty(context, await serve(context));
  const pack = { ...ARABIC, puzzles: ARABIC.puzzles.slice(0, 2) };
  assert.equal(refusal(await party.tv.start({ pack })).refused, 'nothing-to-play');
});
