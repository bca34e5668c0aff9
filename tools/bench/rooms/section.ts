import { sum } from '../../../src/engine/numbers';
import { Figure, MB, kB, ms, percent } from '../figures';
import { numbersFlag } from '../flags';
import { PACE, RefereedRun, playBare, playRefereed } from './busy-rooms';
import { DEVICES_IN_A_ROOM } from './devices';
import { Checkpoint, finishRooms } from './finished-rooms';
import { worstHoldUp } from './hold-up';
import { PacedPlay, timeFigures } from './paced-play';

const MOST = { bytesPerRoom: 100_000, growth: 0.05 };

export async function rooms(): Promise<Figure[]> {
  const [sizes, [seconds], [finished]] = [
    numbersFlag('rooms', [100, 1000], 0),
    numbersFlag('seconds', [30], 1),
    numbersFlag('finished', [10_000], 0),
  ];
  const figures = await worstHoldUp();
  for (const size of sizes.filter(Boolean)) {
    const real = await playRefereed(size, Math.ceil((seconds * 1000) / PACE));
    const bare = await playBare(real.script);
    const all = [...timeFigures(real, bare), ...memoryFigures(real), ...costFigures(real, bare)];
    figures.push(...all.map((figure) => ({ ...figure, name: `${size} rooms: ${figure.name}` })));
  }
  return finished ? [...figures, ...finishedFigures(await finishRooms(finished))] : figures;
}

function memoryFigures({ script, memory: { empty, connected, playing } }: RefereedRun): Figure[] {
  const room = (playing.held - connected.held) / script.length;
  const socket = (connected.held - empty.held) / (script.length * DEVICES_IN_A_ROOM);
  return [
    {
      name: 'memory for a room, beyond its sockets',
      measured: kB(room),
      target: `at most ${MOST.bytesPerRoom / 1e3} kB`,
      met: room <= MOST.bytesPerRoom,
    },
    { name: 'memory for a socket', measured: kB(socket) },
    {
      name: 'the whole process, resident',
      measured: `${MB(playing.resident)}; empty ${MB(empty.resident)}`,
    },
  ];
}

function costFigures(real: RefereedRun, bare: PacedPlay): Figure[] {
  const actions = real.times.length;
  const sent = sum(real.script.flat().map(({ update }) => Buffer.byteLength(update)));
  const [server, devices] = [real.serverProcessor, real.devicesProcessor].map((time) =>
    percent(time / real.milliseconds),
  );
  return [
    {
      name: 'processor time for an action',
      measured: `${ms(real.serverProcessor / actions)}; bare ${ms(bare.serverProcessor / actions)}`,
    },
    { name: 'share of one core', measured: `${server}; the devices ${devices}` },
    { name: 'sent for an action, to all four', measured: kB((DEVICES_IN_A_ROOM * sent) / actions) },
    { name: 'stored for an action', measured: `${real.storedBytesPerAction.toFixed(0)} bytes` },
  ];
}

function finishedFigures(checkpoints: readonly Checkpoint[]): Figure[] {
  const each = (show: (checkpoint: Checkpoint) => string | number): string =>
    checkpoints.map(show).join(', ');
  const after = `after ${each(({ finished }) => finished)} finished rooms`;
  const growth = checkpoints[checkpoints.length - 1].held / checkpoints[0].held - 1;
  return [
    {
      name: `Memory ${after}`,
      measured: each(({ held }) => MB(held)),
      target: `flat: at most ${100 * MOST.growth}% more`,
      met: growth <= MOST.growth,
    },
    { name: `Resident ${after}`, measured: each(({ resident }) => MB(resident)) },
    { name: `The store's file ${after}`, measured: each(({ storedBytes }) => MB(storedBytes)) },
  ];
}
