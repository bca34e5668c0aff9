import { setTimeout } from 'node:timers/promises';
import { range, sum } from '../../../src/engine/numbers';
import { seededRandom } from '../../../src/engine/random';
import { Figure, ms, quantile } from '../figures';
import { MeasuredServer } from './measured-server';

const MOST_TIMES_THE_FLOOR = 2;

export interface PacedPlay {
  /** Milliseconds, from each intent to the last update that it causes. */
  readonly times: readonly number[];
  /** Actions that were sent over a tenth of the pace late. */
  readonly late: number;
  readonly milliseconds: number;
  /** Milliseconds of processor time, in the server and in the process that plays the devices. */
  readonly serverProcessor: number;
  readonly devicesProcessor: number;
}

interface Pacing {
  /** Rooms, or players. */
  readonly actors: number;
  readonly turns: number;
  /** Milliseconds between one's turns. */
  readonly pace: number;
}

/** Each actor keeps to its own moment in the pace, which is the same for every server. */
export async function playAtPace(
  server: MeasuredServer,
  { actors, turns, pace }: Pacing,
  act: (actor: number, turn: number) => Promise<number>,
): Promise<PacedPlay> {
  const random = seededRandom('pace');
  const times: number[] = [];
  let late = 0;
  const before = await server.ask('read');
  const [began, usage] = [performance.now(), process.cpuUsage()];
  await Promise.all(
    range(actors).map(async (actor) => {
      const first = began + random.below(pace);
      for (const turn of range(turns)) {
        const due = first + turn * pace;
        await setTimeout(Math.max(0, due - performance.now()));
        if (performance.now() - due > pace / 10) late++;
        times.push(await act(actor, turn));
      }
    }),
  );
  return {
    times,
    late,
    milliseconds: performance.now() - began,
    devicesProcessor: sum(Object.values(process.cpuUsage(usage))) / 1000,
    serverProcessor: (await server.ask('read')).processor - before.processor,
  };
}

export function timeFigures(real: PacedPlay, bare: PacedPlay): Figure[] {
  const beside = (name: string, share: number): Figure => {
    const [time, floor] = [real, bare].map(({ times }) => quantile(times, share));
    return {
      name: `intent to update, ${name}`,
      measured: `${ms(time)}; bare ${ms(floor)}; ${(time / floor).toFixed(2)}×`,
      target: `at most ${MOST_TIMES_THE_FLOOR}×`,
      met: time / floor <= MOST_TIMES_THE_FLOOR,
    };
  };
  return [
    beside('median', 0.5),
    beside('99th percentile', 0.99),
    {
      name: 'actions sent late',
      measured: `${real.late} of ${real.times.length}; bare ${bare.late}`,
    },
  ];
}
