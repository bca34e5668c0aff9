// What Everyone plays costs a server, a phone and a big screen.
import { range, sum } from '../../../src/engine/numbers';
import { ROOM_LIMITS } from '../../../src/engine/room/protocol';
import { Party } from '../../rooms/party';
import { startServer } from '../../rooms/server';
import { Figure, Section, kB, percent } from '../figures';
import { numbersFlag, partsFlag } from '../flags';
import { inBrowser } from '../rig';
import { holdUpFigures, runTrials, timeOthers } from '../rooms/hold-up';
import { MeasuredServer } from '../rooms/measured-server';
import { nameOf } from '../shows/gathering';
import { bigScreen } from './big-screen';
import { busyRace } from './busy-race';
import { MeteredClient } from './metered-client';
import { readBack } from './read-back';
import { onEachStore } from './stores';
import type { PlayedShow } from './whole-show';

const JOINING = { people: 99, mostBytes: 150_000 };
/** Between a phone's bytes in a class and in a full room. */
const MOST_DIFFERENCE = 0.2;
/** Shortens the whole show's waits. Its players still move once a second. */
const PACE = 0.4;

const PARTS: Readonly<Record<string, Section>> = {
  'full-room': () => racing(1, ROOM_LIMITS.people),
  classes: () => racing(numbersFlag('classes', [100], 1)[0], 30),
  joining,
  show: wholeShow,
  screen: inBrowser(bigScreen),
  'read-back': readBack,
};

export async function crowd(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const part of partsFlag(PARTS)) figures.push(...(await part()));
  return figures;
}

function racing(rooms: number, people: number): Promise<Figure[]> {
  const [seconds] = numbersFlag('seconds', [10], 1);
  return onEachStore((redis) => busyRace({ rooms, people, seconds }, redis));
}

/** One after another, so that no two arrivals share a message. */
async function joining(): Promise<Figure[]> {
  const server = await startServer();
  const [screen, ...phones] = range(JOINING.people + 1).map(() => new MeteredClient(server.url));
  const party = await Party.open(server, screen);
  for (const [at, phone] of phones.entries()) await party.join(nameOf(at + 1), phone);
  const bytes = sum([screen, ...phones].map((device) => device.bytes));
  party.leave();
  await server.close();
  return [
    {
      name: `Sent to all devices as ${JOINING.people} join`,
      measured: `${kB(bytes)}; to the big screen ${kB(screen.bytes)}`,
      target: `at most ${JOINING.mostBytes / 1000} kB`,
      met: bytes <= JOINING.mostBytes,
    },
  ];
}

/** Under the limits that the command has, with every device at one address. */
async function wholeShow(): Promise<Figure[]> {
  const server = await MeasuredServer.real({ pace: PACE });
  let printed = '';
  const trials = await timeOthers(server.url, async (begin) => {
    printed = await runTrials('crowd/whole-show', server.url, begin);
  });
  await server.stop();
  const [few, many] = JSON.parse(printed) as PlayedShow[];
  return [
    ...['a Reveal', 'a Race', 'the Final'].map((name, round) => {
      const difference = many.bytes[round] / few.bytes[round] - 1;
      return {
        name: `Sent to a phone in ${name}, among ${few.people} and ${many.people}`,
        measured: `${kB(few.bytes[round])} and ${kB(many.bytes[round])}; ${percent(difference)}`,
        target: `within ${100 * MOST_DIFFERENCE}%`,
        met: Math.abs(difference) <= MOST_DIFFERENCE,
      };
    }),
    { name: `${many.people} join at once in`, measured: `${many.secondsToJoin.toFixed(1)} s` },
    ...holdUpFigures(trials),
  ];
}
