// The big screen's frames while a full room races, beside those of a bare canvas under the same load.
import { setTimeout } from 'node:timers/promises';
import { Page } from 'playwright-core';
import { ROOM_LIMITS } from '../../../src/engine/room/protocol';
import { OPENER } from '../../../src/engine/room/seating';
import { createSiteServer } from '../../../src/server/site-server';
import { inFreshPage, withStored } from '../../browser/fresh-page';
import { SITE, inProject } from '../../library/paths';
import { startServer } from '../../rooms/server';
import { Figure, besideFloor, quantile } from '../figures';
import { Rig } from '../rig';
import { forEachRoom } from '../rooms/devices';
import { tokenOf } from '../shows/gathering';
import { enterRace, nextBeat, racer, stageRace } from './staged-race';

const VIEWPORT = { width: 1920, height: 1080 };
/** In milliseconds, but for the count. They end before the walls are cleared and stop turning. */
const SAMPLES = { count: 3, settling: 500, length: 2000 };

export async function bigScreen({ browser, serve }: Rig): Promise<Figure[]> {
  const canvas = await serve(inProject('tools/bench/floors/canvas'));
  const { url, store, close } = await startServer({}, createSiteServer(SITE));
  const race = await stageRace(store, ROOM_LIMITS.people);
  const place = {
    code: race.code,
    role: 'opener',
    token: tokenOf(OPENER),
    name: '',
    at: Date.now(),
  };
  const profile = { viewport: VIEWPORT, ...withStored(url, { rooms: [place] }) };

  const clients = await forEachRoom(race.people, (at) => enterRace(url, race.code, at + 1));
  const [game, bare] = [[] as number[][], [] as number[][]];
  await inFreshPage(browser, profile, async (page) => {
    const showRace = async (): Promise<void> => {
      await page.goto(`${url}#/room?room=${race.code}`);
      await page.locator('app-race-walls canvas').waitFor();
    };
    await showRace();
    const players = clients.map((client, at) =>
      racer(client, race, () => nextBeat(at / race.people)),
    );
    const playing = Promise.allSettled(players.map((player) => player.playUntil()));
    while (game.length < SAMPLES.count) {
      if (game.length) await showRace();
      game.push(await frameTimes(page));
      await page.goto(canvas);
      bare.push(await frameTimes(page));
    }
    for (const player of players) player.leave();
    await playing;
  });
  await close();

  return Object.entries({ median: 0.5, '95th percentile': 0.95 }).map(([name, share]) => {
    const each = (samples: number[][]): number[] => samples.map((times) => quantile(times, share));
    const floor = { name: 'bare canvas', samples: each(bare) };
    return besideFloor(`Big screen’s frame time, ${name}`, each(game), floor, 1.1);
  });
}

/** Milliseconds from each frame to the next. */
async function frameTimes(page: Page): Promise<number[]> {
  await setTimeout(SAMPLES.settling);
  return page.evaluate(async (length) => {
    const times = [await new Promise<number>(requestAnimationFrame)];
    while (times[times.length - 1] - times[0] < length) {
      times.push(await new Promise<number>(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - times[index]);
  }, SAMPLES.length);
}
