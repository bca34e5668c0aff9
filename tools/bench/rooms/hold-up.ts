import { fork } from 'node:child_process';
import { once } from 'node:events';
import { getPriority, setPriority } from 'node:os';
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

/** The longest that two other rooms waited in one part of some work, in milliseconds. */
export interface Trial {
  readonly name: string;
  cue: number;
  move: number;
}

/** While one room does its worst, on the command as it ships. */
export async function worstHoldUp(): Promise<Figure[]> {
  const { url, child: server } = await startCommand();
  const trials = await timeOthers(url, (begin) => runTrials('rooms/worst-room', url, begin));
  await server.stop();
  return holdUpFigures(trials);
}

/** Two rooms time the server's answers during `work`, which names each part as it begins it. */
export async function timeOthers(
  url: string,
  work: (begin: (name: string) => void) => Promise<unknown>,
): Promise<Trial[]> {
  const [cueing, moving] = [await openTabs(url), await openTabs(url)];
  const trials = new Map<string, Trial>();
  let [trial, isOver] = [null as Trial | null, false];
  const begin = (name: string): void => {
    trial = trials.get(name) ?? { name, cue: 0, move: 0 };
    trials.set(name, trial);
  };
  const keepAsking = async (
    kind: keyof typeof PAUSE,
    tabs: readonly RoomClient[],
    request: (count: number) => RoomRequest,
  ): Promise<void> => {
    for (let count = 0; !isOver; count++) {
      const sent = performance.now();
      accepted(await tabs[count % TABS].request(request(count)));
      if (trial) trial[kind] = Math.max(trial[kind], performance.now() - sent);
      await setTimeout(PAUSE[kind]);
    }
  };
  try {
    await Promise.all([
      work(begin).finally(() => (isOver = true)),
      keepAsking('cue', cueing, () => ({ type: 'cue', after: cueing[0].latest?.move ?? 0 })),
      keepAsking('move', moving, (count) => ({
        type: 'set-up',
        changes: { match: count % 2 > 0 },
      })),
    ]);
  } finally {
    for (const tab of [...cueing, ...moving]) tab.close();
  }
  return [...trials.values()];
}

/** Runs a script of tools/bench as a process, which sends each part's name. Gives what it prints. */
export async function runTrials(
  script: string,
  url: string,
  begin: (name: string) => void,
): Promise<string> {
  const child = new Child(fork(inProject(`tools/bench/${script}.ts`), [url], { silent: true }));
  child.process.on('message', begin);
  // Its devices would be on other machines, so they give way to the server on this one.
  if (child.process.pid) setPriority(child.process.pid, Math.min(19, getPriority() + 10));
  const [status] = await once(child.process, 'exit');
  if (status !== 0) throw new Error(`${script} failed: ${child.output}`);
  return child.output;
}

export function holdUpFigures(trials: readonly Trial[]): Figure[] {
  const longest = Math.max(...trials.map(({ cue }) => cue));
  return [
    ...trials.map(({ name, cue, move }) => ({
      name: `hold-up from ${name}`,
      measured: `${cue.toFixed(1)} ms; with a write ${move.toFixed(1)} ms`,
    })),
    {
      name: 'the longest hold-up of another room',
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
