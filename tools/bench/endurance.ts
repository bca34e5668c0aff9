import { CDPSession, Page } from 'playwright-core';
import { PHONE, inFreshPage, scaleTimers } from '../browser/fresh-page';
import { playGame } from '../browser/play';
import { Figure, median, percent } from './figures';
import { GAME_LINK, Rig } from './rig';
import { settle } from './turns';

const EARLY = 20;
const LATE = 200;
const SPEED = 1000;
const READINGS = 3;
/** Milliseconds for the last sounds to end: they are not sped up. */
const QUIET = 3000;

const COUNTS = ['DOM nodes', 'Listeners', 'Heap, kB'] as const;
type Reading = Record<(typeof COUNTS)[number], number>;

/** Short games have warmed up less of the code by the first reading, so the heap grows more. */
export async function endurance(rig: Rig): Promise<Figure[]> {
  return [
    ...(await playMany(rig, 'whole games', Infinity)),
    ...(await playMany(rig, 'games of two matches', 2)),
  ];
}

function playMany({ browser, game }: Rig, games: string, matches: number): Promise<Figure[]> {
  return inFreshPage(browser, { viewport: PHONE }, async (page) => {
    const session = await page.context().newCDPSession(page);
    await scaleTimers(page, 1 / SPEED);
    await page.goto(`${game}${GAME_LINK}&seed=1`);
    await session.send('Animation.setPlaybackRate', { playbackRate: SPEED });
    // A real gesture, without which the browser plays no sound.
    await page.mouse.click(1, 1);
    await playGames(page, EARLY, matches);
    const early = await readings(page, session);
    await playGames(page, LATE - EARLY, matches);
    const late = await readings(page, session);

    return COUNTS.map((count) => {
      const [before, after] = [early, late].map((all) => median(all.map((one) => one[count])));
      const growth = after / before - 1;
      return {
        name: `${count}, after ${EARLY} and ${LATE} ${games}`,
        measured: `${before} and ${after}; ${growth < 0 ? '' : '+'}${percent(growth)}`,
        target: 'within 10%',
        met: growth <= 0.1,
      };
    });
  });
}

/** Ends on a new board, which is the same size whatever the puzzle. */
async function playGames(page: Page, games: number, matches: number): Promise<void> {
  for (let played = 0; played < games; played++) {
    await playGame(page, matches);
    await page.evaluate(() => document.querySelector<HTMLElement>('[data-next]')?.click());
  }
}

async function readings(page: Page, session: CDPSession): Promise<Reading[]> {
  await page.waitForTimeout(QUIET);
  await settle(page);
  const all: Reading[] = [];
  while (all.length < READINGS) {
    await session.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    all.push({
      'DOM nodes': nodes,
      Listeners: jsEventListeners,
      'Heap, kB': Math.round(usedSize / 1000),
    });
  }
  return all;
}
