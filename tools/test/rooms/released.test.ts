// Rooms as the releases' servers stored them. A moment is the first so many entries of a room, with
// what the release showed then: its `winnings` are by seat, before the bonus round. Never edit them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { TestContext, describe, test } from 'node:test';
import crowded from '../../../src/testing/released/room-3-moments.json';
import released from '../../../src/testing/released/room-moments.json';
import { inProject } from '../../library/paths';
import { RoomClient } from '../../rooms/client';
import { Party, accepted, call, move, play } from '../../rooms/party';
import { PACK, device, objectionTo, refusal, serve } from './fixtures';

const CODE = 'CDFHJ';
const FIRST_REBUS = 100_00;
/** The most milliseconds that an outage takes off a running clock. */
const OUTAGE_COSTS = 1200;

/** The only place that knows the shape of an update. */
function shownOn({ latest, lobby }: RoomClient) {
  const { game, records = [], standings } = latest!;
  const squares = game?.squares ?? [];
  const showing = (face: string) =>
    squares.flatMap((square, index) => (square.face === face ? index + 1 : []));
  const finished = [...records, ...(game?.record ? [game.record] : [])];
  return {
    round: game?.kind ?? 'lobby',
    outcome: game?.outcome,
    clock: game?.kind === 'double-play' ? game.phase : game?.status,
    timeLeft: game?.timeLeft,
    up: showing('prize'),
    open: showing('puzzle').length,
    turn: game?.turn,
    speedWall: game?.speed?.wall,
    bobsRack: game?.racks?.[1].prizes.map(({ name }) => name),
    placeInPack: game?.placeInPack && `${game.placeInPack.number} of ${game.placeInPack.total}`,
    winnings: (game?.tallies ?? standings)?.map(({ winnings }) => winnings),
    /** Whole only in the first update after an arrival. */
    bobsRecords: finished.reduce((cents, { players }) => cents + players[1].cents, 0),
    resumes: lobby?.resumes,
  };
}

/** The only place that knows the shape of a request. Bob plays, and the TV runs the room. */
function requestsOf(tv: RoomClient, bob: RoomClient) {
  return {
    call: (square: number) => call(bob, square),
    guess: (text: string) => play(bob, { type: 'guess', text }),
    startClock: () => play(bob, { type: 'start' }),
    stopClock: () => play(bob, { type: 'solve' }),
    callCar: (square: number) => play(bob, { type: 'call', square }),
    guessRebus: (text: string) => play(bob, { type: 'guess', text }),
    next: () => move(tv, { type: 'next' }),
    toLobby: () => tv.request({ type: 'lobby' }),
    start: () => tv.request({ type: 'start' }),
  };
}

/** The room as it was left a minute ago. */
function entriesOf(file: string, count: number) {
  const lines = readFileSync(inProject('src/testing/released', file), 'utf8').split('\n', count);
  const shift = Date.now() - 60_000 - JSON.parse(lines[count - 1]).at;
  const isTime = (key: string) => ['at', 'madeAt', 'pressedAt'].includes(key);
  return lines.map((line) =>
    JSON.parse(line, (key, value) => (isTime(key) ? value + shift : value)),
  );
}

const withBonus = ([ann, bob]: number[], cents: number) => [ann, bob + cents];

for (const [format, moments] of Object.entries(released)) {
  /** The TV returns to the room, and then Bob does. */
  async function reopen(context: TestContext, moment: { room: string; entries: number }) {
    const { url, store } = await serve(context, { pace: 1 });
    const entries = entriesOf(`room-${format}-${moment.room}.jsonl`, moment.entries);
    for (const [index, entry] of entries.entries()) await store.append(CODE, index, entry);
    async function arrive(letter: string) {
      const client = device(context, url, letter.repeat(32));
      accepted(await client.enter(CODE));
      return client;
    }
    const tv = await arrive('c');
    // With its player away, a bonus round's clock stops.
    await tv.until(() => shownOn(tv).outcome || shownOn(tv).clock !== 'running');
    const bob = await arrive('b');
    const ask = requestsOf(tv, bob);
    const shown = () => shownOn(bob);

    async function make(answer: ReturnType<RoomClient['request']>) {
      const { move } = accepted(await answer);
      await Promise.all([tv, bob].map((client) => client.until((update) => update.move >= move)));
    }

    async function expectWinnings(winnings: number[]) {
      assert.deepEqual(shown().winnings, winnings);
      assert.equal(shownOn(await arrive('a')).bobsRecords, winnings[1]);
    }

    async function expectInNextGame(winnings: number[]) {
      await make(ask.next());
      assert.equal(shown().round, 'wall');
      await expectWinnings(winnings);
    }

    return { bob, ask, shown, make, expectWinnings, expectInNextGame };
  }

  describe(`a room of format ${format}`, () => {
    test('in the middle of a game plays on', async (context) => {
      const moment = moments['mid-game'];
      const { ask, shown, make } = await reopen(context, moment);
      assert.deepEqual(shown().up, [moment.up]);
      assert.deepEqual(shown().bobsRack, moment.rack);
      assert.deepEqual(shown().winnings, moment.winnings);
      await make(ask.call(moment.twin));
      await make(ask.guess(moment.answer));
      assert.deepEqual(shown().winnings, moment.winningsAfter);
    });

    test('keeps the ticket in its link', async (context) => {
      const { bob } = await reopen(context, moments['mid-game']);
      assert.equal(bob.welcome!.ticket, '3938ef8bdd');
    });

    test('with a buzz waiting gives that seat the answer', async (context) => {
      const moment = moments['buzz waiting'];
      const { bob, ask, shown, make } = await reopen(context, moment);
      await bob.until(() => shown().speedWall === 'stopped');
      assert.equal(shown().turn, 1);
      assert.equal(shown().open, moment.open);
      await make(ask.guess(moment.answer));
      assert.deepEqual(shown().winnings, moment.winningsAfter);
    });

    for (const [name, round, timeLeft] of [
      ['car due', 'car', 35_000],
      ['Double Play due', 'double-play', 10_000],
    ] as const) {
      test(`with a ${name} goes on to it`, async (context) => {
        const { ask, shown, make } = await reopen(context, moments[name]);
        await make(ask.next());
        assert.equal(shown().round, round);
        assert.equal(shown().timeLeft, timeLeft);
      });
    }

    test('gives five more seconds for a car that it lost', async (context) => {
      const moment = moments['buzz waiting'];
      const { bob, ask, shown, make } = await reopen(context, moment);
      await bob.until(() => shown().speedWall === 'stopped');
      await make(ask.guess(moment.answer));
      await make(ask.next());
      assert.equal(shown().timeLeft, 40_000);
    });

    test('keeps a car round that is dealt and not started', async (context) => {
      const { ask, shown, make } = await reopen(context, moments['second car ready']);
      assert.equal(shown().clock, 'ready');
      assert.equal(shown().timeLeft, 40_000);
      await make(ask.startClock());
      assert.equal(shown().clock, 'running');
    });

    test('in the car round resumes with its time, and pays once', async (context) => {
      const moment = moments['mid-car'];
      const { ask, shown, make, expectInNextGame } = await reopen(context, moment);
      assert.equal(shown().timeLeft, moment.timeLeft - OUTAGE_COSTS);
      assert.deepEqual(shown().up, [moment.up]);
      assert.equal(shown().open, 4);
      await make(ask.startClock());
      for (const square of moment.toCall) await make(ask.callCar(square));
      await expectInNextGame(withBonus(moment.winnings, moment.car));
    });

    for (const name of ['first rebus solved', 'answering'] as const) {
      test(`in Double Play, ${name}, resumes with its time, and pays once`, async (context) => {
        const moment = moments[name];
        const { ask, shown, make, expectInNextGame } = await reopen(context, moment);
        assert.equal(shown().timeLeft, moment.timeLeft);
        if (name !== 'answering') {
          await make(ask.startClock());
          await make(ask.stopClock());
        }
        await make(ask.guessRebus(moment.answer));
        await expectInNextGame(withBonus(moment.winnings, FIRST_REBUS + moment.car));
      });
    }

    for (const [name, outcome, paid] of [
      ['car won', 'won', moments['car won'].car],
      ['car lost', 'lost', 0],
      ['Double Play won', 'won', FIRST_REBUS + moments['Double Play won'].car],
      ['Double Play lost', 'lost', FIRST_REBUS],
    ] as const) {
      test(`after a ${name} gives no second try, and pays once`, async (context) => {
        const { ask, shown, expectInNextGame } = await reopen(context, moments[name]);
        assert.equal(shown().outcome, outcome);
        refusal(await ask.startClock());
        await expectInNextGame(withBonus(moments[name].winnings, paid));
      });
    }

    for (const [name, cash] of [
      ['game after a car', 0],
      ['game after Double Play', FIRST_REBUS],
    ] as const) {
      test(`in the ${name} has paid once, and takes that to the lobby`, async (context) => {
        const { ask, shown, make, expectWinnings } = await reopen(context, moments[name]);
        const winnings = withBonus(moments[name].winnings, cash + moments[name].car);
        await expectWinnings(winnings);
        await make(ask.toLobby());
        assert.deepEqual(shown().winnings, winnings);
      });
    }

    test('in the middle of a pack keeps its place', async (context) => {
      const { ask, shown, make } = await reopen(context, moments['mid-pack']);
      assert.equal(shown().placeInPack, '2 of 6');
      await make(ask.guess('Catalogue'));
      assert.deepEqual(shown().winnings, moments['Double Play due'].winnings);
    });

    test('in the lobby keeps its scores, and starts from them', async (context) => {
      const { ask, shown, make, expectWinnings } = await reopen(context, moments.lobby);
      const winnings = withBonus(moments.lobby.winnings, moments.lobby.car);
      await expectWinnings(winnings);
      await make(ask.start());
      assert.deepEqual(shown().winnings, winnings);
    });

    test('that left a pack for the lobby after Double Play goes on from there', async (context) => {
      const moment = moments['lobby in mid-pack'];
      const { ask, shown, make, expectWinnings } = await reopen(context, moment);
      assert.deepEqual(shown().resumes, { played: 4, packSize: 6 });
      await make(ask.start());
      assert.equal(shown().placeInPack, '5 of 6');
      await expectWinnings(withBonus(moment.winnings, FIRST_REBUS));
    });
  });
}

describe('a room of format 3 with more people than seats', () => {
  /** The big screen and each guest return, as their pages do once they have been updated. */
  async function reopen(
    context: TestContext,
    moment: (typeof crowded)['lobby of seven' | 'lobby with scores'],
  ) {
    const { url, store } = await serve(context);
    const entries = entriesOf('room-3-crowded.jsonl', moment.entries);
    for (const [index, entry] of entries.entries()) await store.append(CODE, index, entry);
    const party = await Party.regather(
      url,
      CODE,
      moment.people.map((_, at) => `${at}`.repeat(32)),
    );
    context.after(() => party.leave());
    return party;
  }

  for (const [name, moment] of Object.entries(crowded)) {
    test(`${name}: resumes with everyone in place`, async (context) => {
      const party = await reopen(context, moment);
      const { tv, devices } = party;
      assert.deepEqual(
        devices.map(({ known: { me } }) => `${me!.name} ${me!.place}`),
        moment.people,
      );
      for (const { people } of devices) {
        assert.deepEqual(
          people!.seats.map((seat) => seat.name),
          moment.seats,
        );
      }
      assert.deepEqual(shownOn(await party.bringBack(tv)).winnings, moment.winnings);
    });
  }

  test('in mid-game plays on, and its watchers can guess', async (context) => {
    const moment = crowded['mid-game with watchers'];
    const party = await reopen(context, moment);
    const { turn, open, up } = shownOn(party.tv);
    assert.deepEqual({ turn, open, up }, { turn: moment.turn, open: moment.open, up: moment.up });
    const intent = { type: 'guess', text: PACK.puzzles[0].answer } as const;
    const game = party.tv.latest!.game!.gameId;
    accepted(await party.phones[7].request({ type: 'guess', game, after: 0, intent }));
    party.wits = { answer: () => intent.text, solvesAt: 30 };
    party.phones[4].close();
    assert.equal((await party.play())[0].game!.outcome, 'won');
  });

  test('starts Take turns from its scores, as it would have', async (context) => {
    const moment = crowded['lobby with scores'];
    const party = await reopen(context, moment);
    await party.agree(party.tv.request({ type: 'start' }));
    assert.equal(shownOn(party.tv).placeInPack, '2 of 2');
    assert.deepEqual(shownOn(party.tv).winnings, moment.winnings);
  });

  test('lets everyone play once the staff choose that', async (context) => {
    const { tv } = await reopen(context, crowded['lobby of seven']);
    accepted(await tv.start({ way: 'everyone' }));
    assert.equal(tv.known.crowd!.players, 7);
  });

  test('tells the release’s page to update, and keeps its place', async (context) => {
    const party = await reopen(context, crowded['mid-game with watchers']);
    const [ann] = party.phones;
    await party.drop(ann);
    const page = device(context, party.url, ann.token, { auth: { protocol: 3 } });
    assert.equal(await objectionTo(page), 'older-page');
    assert.equal((await party.bringBack(ann)).place, 0);
  });
});
