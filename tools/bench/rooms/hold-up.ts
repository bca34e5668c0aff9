import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { range } from '../../../src/engine/numbers';
import { RoomRequest } from '../../../src/engine/room/protocol';
import { inProject } from '../../library/paths';
import { RoomClient } from '../../rooms/client';
import { startCommand } from '../../rooms/command';
import { accepted } from '../../rooms/party';
import { Child } from '../../rooms/scratch';
import { Figure } from '../figures';

/** Milliseconds. */
const MOST = 50;
const PAUSE = { cue: 2, move: 20 };
/** Enough that none reaches a connection's limit on messages. */
const TABS = 25;

/** The longest that two other rooms wait while one does its worst, on the command as it ships. */
export async function holdUp(): Promise<Figure[]> {
  const { url, child: server } = await startCommand();
  const [cueing, moving] = [await openTabs(url), await openTabs(url)];
  const worst = new Child(
    fork(inProject('tools/bench/rooms/worst-room.ts'), [url], { silent: true }),
  );
  worst.process.stderr?.pipe(process.stderr);
  const trials: { name: string; cue: number; move: number }[] = [];
  worst.process.on('message', (name: string) => trials.push({ name, cue: 0, move: 0 }));
  const ended = once(worst.process, 'exit');

  const keepAsking = async (
    kind: keyof typeof PAUSE,
    tabs: readonly RoomClient[],
    request: (count: number) => RoomRequest,
  ): Promise<void> => {
    for (let count = 0; worst.process.connected; count++) {
      const sent = performance.now();
      accepted(await tabs[count % TABS].request(request(count)));
      const trial = trials.at(-1);
      if (trial) trial[kind] = Math.max(trial[kind], performance.now() - sent);
      await setTimeout(PAUSE[kind]);
    }
  };
  try {
    await Promise.all([
      keepAsking('cue', cueing, () => ({ type: 'cue', after: cueing[0].latest?.move ?? 0 })),
      keepAsking('move', moving, (count) => ({
        type: 'set-up',
        changes: { match: count % 2 > 0 },
      })),
    ]);
    const [status] = await ended;
    if (status !== 0) throw new Error(`The worst room failed at “${trials.at(-1)?.name}”.`);
  } finally {
    for (const tab of [...cueing, ...moving]) tab.close();
    await Promise.all([worst.stop(), server.stop()]);
  }

  const longest = Math.max(...trials.map(({ cue }) => cue));
  return [
    ...trials.map(({ name, cue, move }) => ({
      name: `Hold-up from ${name}`,
      measured: `${cue.toFixed(1)} ms; with the disk ${move.toFixed(1)} ms`,
    })),
    {
      name: 'The longest hold-up of another room',
      measured: `${longest.toFixed(1)} ms`,
      target: `at most ${MOST} ms`,
      met: longest <= MOST,
    },
  ];
}

/** A room, with its opener on several connections. */
async function openTabs(url: string): Promise<RoomClient[]> {
  const first = new RoomClient(url);
  const { code } = accepted(await first.open());
  const others = range(TABS - 1).map(() => new RoomClient(url, first.token));
  await Promise.all(others.map((tab) => tab.enter(code).then(accepted)));
  return [first, ...others];
}
