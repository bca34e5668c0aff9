// What the docs promise for when something goes wrong, in each round that a crowd plays.
import assert from 'node:assert/strict';
import { TestContext, describe, test } from 'node:test';
import { CrowdIntent, OBJECTIONS, PROTOCOL } from '../../../src/engine/room/protocol';
import { waitIn } from '../../../src/engine/show/crowd/crowd-show';
import { DiskStore } from '../../../src/server/rooms/disk-store';
import { RedisStore } from '../../../src/server/rooms/redis-store';
import { RoomStore } from '../../../src/server/rooms/store';
import { RoomClient } from '../../rooms/client';
import { startCommand } from '../../rooms/command';
import { CrowdPlayer } from '../../rooms/crowd-player';
import { FoldedCrowd, packOf, tokenOf } from '../../rooms/folded-crowd';
import { accepted } from '../../rooms/party';
import { NO_REDIS, startRedis } from '../../rooms/redis';
import { scratchFolder } from '../../rooms/scratch';
import { storedRoom } from '../../rooms/server';
import { device, objectionTo, refusal, serve } from './fixtures';
import { CODE, SteppedCrowd, comeBack, keep, nextMove, stillServer } from './stepped-crowd';

const [ANN, BOB, CY] = [1, 2, 3];
/** Milliseconds that a crowd's clock waits for its phones after an outage. */
const REGATHERING = 5000;

interface Round {
  reach(crowd: FoldedCrowd): unknown;
  move(answer: string): CrowdIntent;
  /** What that move does for Ann or Bob, if no time has been lost. */
  readonly gives: { readonly gained: number; readonly stake: number | null };
}

const solve = (text: string) => ({ type: 'guess', text }) as const;

const ROUNDS: Record<string, Round> = {
  'a Reveal': {
    reach: (crowd) => crowd.until('play').tick(3),
    move: solve,
    gives: { gained: 920, stake: null },
  },
  'a Race': {
    reach: (crowd) => crowd.until('play', 'race').match(ANN, 2).match(BOB, 2).tick(9),
    move: solve,
    gives: { gained: 1050, stake: null },
  },
  'the Final’s stakes': {
    reach: (crowd) => crowd.until('play', 'final').tick(2),
    move: () => ({ type: 'stake', points: 300 }),
    gives: { gained: 0, stake: 300 },
  },
  'the Final’s wall': {
    reach(crowd) {
      crowd.until('play', 'final');
      for (const seat of [ANN, BOB, CY]) crowd.move(seat, { type: 'stake', points: 300 });
      crowd.tick(3);
    },
    move: solve,
    gives: { gained: 300, stake: 300 },
  },
};

function foldedTo({ reach }: Round) {
  const folded = new FoldedCrowd().start({ pack: packOf(3) });
  reach(folded);
  return folded;
}

function resultOn({ known: { own } }: RoomClient) {
  return { gained: own!.gained, stake: own!.stake };
}

interface Storage {
  /** For the command. */
  readonly flags: readonly string[];
  readonly servers: number;
  open(): Promise<RoomStore> | RoomStore;
}

const STORAGES: Record<string, (context: TestContext) => Promise<Storage>> = {
  'the disk': async () => {
    const folder = scratchFolder();
    return { flags: ['--data', folder], servers: 1, open: () => new DiskStore(folder) };
  },
  'Redis with two servers': async (context) => {
    const { url, child } = await startRedis();
    context.after(() => child.stop());
    return { flags: ['--redis', url], servers: 2, open: () => RedisStore.connect(url) };
  },
};

const each = <T>(count: number, make: () => Promise<T>) =>
  Promise.all(Array.from({ length: count }, make));

for (const [storageName, storageFor] of Object.entries(STORAGES)) {
  for (const [roundName, round] of Object.entries(ROUNDS)) {
    const skip = storageName !== 'the disk' && NO_REDIS;

    /** With two servers, the big screen and Bob are on one, and Ann and Cy on the other. */
    async function gathered(context: TestContext) {
      context.mock.method(console, 'error', () => undefined);
      const { servers, open } = await storageFor(context);
      const all = await each(servers, async () => stillServer(context, { store: await open() }));
      const crowd = await SteppedCrowd.from(context, foldedTo(round), all);
      const [tv, ann, bob, cy] = await crowd.gather();
      const moveOf = (client: RoomClient) => nextMove(client, round.move(crowd.answer));
      return { crowd, tv, ann, bob, cy, moveOf };
    }

    describe(`in ${roundName}, on ${storageName}`, { skip }, () => {
      test('a phone comes back to all that it had: after a lock, by polling, or once it has been updated', async (context) => {
        const { crowd, ann, moveOf } = await gathered(context);
        ann.close();
        const older = device(context, crowd.servers[0].url, ann.token, {
          auth: { protocol: PROTOCOL - 1 },
        });
        assert.equal(await objectionTo(older), OBJECTIONS.olderPage);
        const back = await crowd.connect('Ann', { transports: ['polling'] });
        assert.deepEqual(back.known, ann.known);
        accepted(await back.request(moveOf(back)));
        assert.deepEqual(resultOn(back), round.gives);
      });

      test('a move from two tabs counts once, and both show it', async (context) => {
        const { crowd, ann, moveOf } = await gathered(context);
        const tabs = [ann, await crowd.connect('Ann')];
        const move = moveOf(ann);
        const answers = await Promise.all(tabs.map((tab) => tab.request(move)));
        assert.equal(answers.filter((answer) => 'move' in answer).length, 1);
        await crowd.settle();
        assert.deepEqual(tabs.map(resultOn), [round.gives, round.gives]);
      });

      test('with the opener gone, one phone put down and one player gone, it ends by its clock, and a host can finish', async (context) => {
        const { crowd, tv, ann, bob, cy, moveOf } = await gathered(context);
        accepted(await cy.request({ type: 'remove', member: CY }));
        const host = device(context, crowd.servers[0].url);
        const { you } = accepted(await host.enter(CODE, 'Host'));
        accepted(await tv.request({ type: 'place', member: you, place: 'host' }));
        tv.close();
        accepted(await ann.request(moveOf(ann)));
        while (bob.known.crowd!.phase === 'play') await crowd.tick();
        assert.equal(bob.known.crowd!.solution!.answer, crowd.answer);
        const { dealt } = bob.known.crowd!;
        accepted(await host.request({ type: 'command', dealt, command: 'finish' }));
        await bob.until(() => bob.known.crowd!.phase === 'podium');
      });

      test('while it cannot be saved everyone is told, and a move that is sent again loses nothing', async (context) => {
        const { crowd, ann, moveOf } = await gathered(context);
        const failures = crowd.servers.flatMap(({ store }) =>
          (['append', 'check'] as const).map((name) =>
            context.mock.method(store, name, () => Promise.reject(new Error())),
          ),
        );
        const checkHealth = () => Promise.all(crowd.servers.map(({ rooms }) => rooms.isHealthy()));
        const move = moveOf(ann);
        assert.equal(refusal(await ann.request(move)).cause, 'unsaved');
        await checkHealth();
        for (const one of crowd.devices) await one.until(() => one.trouble === 'unsaved');
        for (const { mock } of failures) mock.restore();
        await checkHealth();
        for (const one of crowd.devices) await one.until(() => !one.trouble);
        accepted(await ann.request(move));
        assert.deepEqual(resultOn(ann), round.gives);
      });

      test('a room whose stored moves break the rules closes, and says so', async (context) => {
        const { crowd } = await gathered(context);
        const entry = { type: 'moves', moves: [[ANN, 99]], at: Date.now() } as const;
        await crowd.servers[0].store.append(CODE, crowd.room.length, entry);
        for (const { store } of crowd.servers) store.onChange!(CODE);
        for (const one of crowd.devices) await one.until(() => one.dismissal === 'damaged-room');
      });

      test('after SIGKILL it resumes where it was, with the move that was acknowledged and the one made meanwhile', async (context) => {
        const { flags, servers, open } = await storageFor(context);
        const folded = foldedTo(round);
        const store = await open();
        context.after(() => store.close());
        await keep(store, folded);
        const start = async () => {
          const started = await startCommand(...flags);
          context.after(() => started.child.stop());
          return started;
        };
        const first = await each(servers, start);
        const bob = await comeBack(context, first[0], 'Bob');
        const ann = await comeBack(context, first.at(-1)!, 'Ann');
        const intent = round.move(folded.puzzle.answer);
        accepted(await ann.request(nextMove(ann, intent)));
        await Promise.all(first.map(({ child }) => child.stop('SIGKILL')));
        const atKill = (await storedRoom(store, CODE)).crowd!;

        let [{ url }] = first;
        const player = new CrowdPlayer(bob, {
          answer: () => folded.puzzle.answer,
          tries: () => [{ at: 0 }],
          stake: () => 300,
          redial: (token) => device(context, url, token),
        });
        context.after(() => player.leave());
        const playing = player.playUntil(() => player.sent.length);
        const next = await each(servers, start);
        [{ url }] = next;
        await playing;
        const [{ sendings, answer }] = player.sent;
        assert.ok(sendings > 1 && 'move' in answer);
        assert.deepEqual(resultOn(await comeBack(context, next.at(-1)!, 'Ann')), resultOn(ann));
        const entries = await store.read(CODE, folded.entries.length);
        const bobs = entries.findIndex((one) => one.type === 'moves' && one.moves[0][0] === BOB);
        const ticks = entries.slice(0, bobs).filter(({ type }) => type === 'ticked').length;
        assert.equal(folded.show.step + ticks, atKill.step, 'The clock went on before Bob’s move.');
      });

      if (storageName === 'the disk') return;

      test('one server’s phones go on at the other when it stops', async (context) => {
        const { crowd, tv, ann, bob, moveOf } = await gathered(context);
        const move = moveOf(ann);
        await crowd.servers[1].close();
        accepted(await bob.request(moveOf(bob)));
        const back = await comeBack(context, crowd.servers[0], 'Ann');
        accepted(await back.request(move));
        assert.deepEqual([back, bob].map(resultOn), [round.gives, round.gives]);
        await tv.until(() => [ANN, BOB].every((seat) => tv.known.marks.get(seat)?.[1]));
      });
    });
  }
}

for (const [roundName, round] of Object.entries(ROUNDS)) {
  /** On a server with its own clock, whose timers the test moves. */
  async function clocked(context: TestContext) {
    context.mock.method(console, 'error', () => undefined);
    const server = await serve(context, { pace: 1, heartbeat: 20 });
    const folded = foldedTo(round);
    await keep(server.store, folded);
    const tv = await comeBack(context, server, '');
    // Connected first, so that its line keeps real time.
    const ann = device(context, server.url, tokenOf('Ann'));
    await objectionTo(ann);
    context.mock.timers.enable({ apis: ['setTimeout'] });
    const annReturns = async () => accepted(await ann.enter(CODE));
    /** Gives how many steps the show has gone on, once so much more time has passed. */
    async function stepsAfter(milliseconds: number) {
      context.mock.timers.tick(milliseconds);
      await tv.request({ type: 'answer' });
      return (await storedRoom(server.store, CODE)).crowd!.step - folded.show.step;
    }
    return { server, tv, annReturns, stepsAfter, wait: waitIn(folded.show)! };
  }

  test(`after a restart in ${roundName}, the clock waits for a player, and then for the other phones`, async (context) => {
    const { annReturns, stepsAfter, wait } = await clocked(context);
    assert.equal(await stepsAfter(REGATHERING + wait), 0);
    await annReturns();
    assert.equal(await stepsAfter(REGATHERING + wait - 1), 0);
    assert.equal(await stepsAfter(1), 1);
    assert.equal(await stepsAfter(wait), 2);
  });

  test(`after a failure of the store in ${roundName}, the clock waits until the phones know that it works`, async (context) => {
    const { server, tv, annReturns, stepsAfter, wait } = await clocked(context);
    await annReturns();
    const [append, check] = (['append', 'check'] as const).map((name) =>
      context.mock.method(server.store, name, () => Promise.reject(new Error())),
    );
    await tv.until(() => tv.trouble);
    assert.equal(await stepsAfter(REGATHERING + wait), 0);
    append.mock.restore();
    assert.equal(await stepsAfter(REGATHERING + wait), 0);
    const attend = context.mock.method(server.store, 'attend');
    check.mock.restore();
    while (!attend.mock.callCount()) await stepsAfter(0);
    await stepsAfter(0);
    assert.equal(await stepsAfter(REGATHERING + wait - 1), 0);
    assert.equal(await stepsAfter(1), 1);
  });
}
