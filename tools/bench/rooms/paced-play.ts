import { setTimeout } from 'node:timers/promises';
import { range, sum } from '../../../src/engine/numbers';
import { seededRandom } from '../../../src/engine/random';
import { MeasuredServer } from './measured-server';

/** Milliseconds between one room's actions. */
export const PACE = 2000;

export interface PacedPlay {
  /** Milliseconds, from each intent to everyone's update. */
  readonly times: readonly number[];
  /** Actions that were sent over a tenth of the pace late. */
  readonly late: number;
  readonly milliseconds: number;
  /** Milliseconds of processor time, in the server and in the process that plays the devices. */
  readonly serverProcessor: number;
  readonly devicesProcessor: number;
}

/** Each room keeps to its own moment in the pace, which is the same for every server. */
export async function playAtPace(
  server: MeasuredServer,
  { rooms, turns }: { readonly rooms: number; readonly turns: number },
  act: (room: number, turn: number) => Promise<number>,
): Promise<PacedPlay> {
  const random = seededRandom('pace');
  const times: number[] = [];
  let late = 0;
  const before = await server.ask('read');
  const [began, usage] = [performance.now(), process.cpuUsage()];
  await Promise.all(
    range(rooms).map(async (room) => {
      const first = began + random.below(PACE);
      for (const turn of range(turns)) {
        const due = first + turn * PACE;
        await setTimeout(Math.max(0, due - performance.now()));
        if (performance.now() - due > PACE / 10) late++;
        times.push(await act(room, turn));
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
