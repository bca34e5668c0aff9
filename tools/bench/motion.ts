import { Page } from 'playwright-core';
import { range } from '../../src/engine/numbers';
import { inFreshPage } from '../browser/fresh-page';
import { playGame } from '../browser/play';
import { inProject } from '../library/paths';
import { Figure, besideFloor, median, quantile, withSpread } from './figures';
import { layoutShifts } from './layout-shift';
import { GAME_LINK, PLAYABLE, Rig } from './rig';
import { Layouts, clickToTurn, resetFrames, resetLayouts, settle } from './turns';

const RESETS = 7;
const TRACES = 3;
const CLICKS = 15;
/** Headless Chromium draws 60 frames a second. */
const FRAME = 1000 / 60;

export async function motion(rig: Rig): Promise<Figure[]> {
  const prisms = await rig.serve(inProject('tools/bench/floors/prisms'));
  const timed = await inFreshPage(rig.browser, {}, async (page) => {
    await page.goto(`${rig.game}${GAME_LINK}&seed=1`);
    const click = await response(page);
    const frames = await inFreshPage(rig.browser, {}, async (floor) => {
      await floor.goto(prisms);
      return frameTimes(page, floor);
    });
    return [...frames, ...(await layouts(page)), click];
  });
  return [...timed, ...(await layoutShifts(rig))];
}

async function response(page: Page): Promise<Figure> {
  const delays: number[] = [];
  for (const index of range(CLICKS)) {
    await page.locator(PLAYABLE).waitFor();
    await settle(page);
    delays.push(await clickToTurn(page, index + 1));
    await settle(page);
    await page.getByRole('button', { name: 'Pass' }).click();
    await page.locator('[data-face="prize"]').waitFor({ state: 'detached' });
  }
  const frames = delays.map((delay) => delay / FRAME);
  return {
    name: 'From a click to the first frame of the turn',
    measured: `${withSpread(frames, 'frames')}; slowest ${quantile(frames, 1).toFixed(1)}`,
    target: 'within two frames',
    met: median(frames) <= 2,
  };
}

/** Leaves a won game at rest, with every square showing the puzzle. */
async function win(page: Page): Promise<void> {
  await playGame(page, 1);
  await page.locator('[data-next]').press('Escape');
  await page.getByRole('button', { name: 'Skip' }).waitFor({ state: 'detached' });
  await settle(page);
}

async function frameTimes(page: Page, floor: Page): Promise<Figure[]> {
  const size = await page.locator('app-board .squares').evaluate((board) => {
    const { width, height, columnGap } = getComputedStyle(board);
    return `--width: ${width}; --height: ${height}; --gap: ${columnGap}`;
  });
  await floor.locator('main').evaluate((board, style) => board.setAttribute('style', style), size);
  const game: number[][] = [];
  const bare: number[][] = [];
  while (game.length < RESETS) {
    await win(page);
    bare.push(await resetFrames(floor));
    game.push(await resetFrames(page));
  }
  return Object.entries({ median: 0.5, '95th percentile': 0.95 }).map(([name, share]) => {
    const each = (resets: number[][]): number[] => resets.map((times) => quantile(times, share));
    const prisms = { name: 'bare prisms', samples: each(bare) };
    return besideFloor(`Frame time while 30 trilons reset, ${name}`, each(game), prisms, 1.1);
  });
}

async function layouts(page: Page): Promise<Figure[]> {
  const traces: Layouts[] = [];
  while (traces.length < TRACES) {
    await win(page);
    traces.push(await resetLayouts(page));
  }
  const count = (of: (trace: Layouts) => number): string =>
    withSpread(traces.map(of), 'a reset', 0);
  const times = traces.flatMap(({ inTurn }) => inTurn);
  const when = times.length ? `; ${withSpread(times, 'ms', 0)} before its end` : '';
  return [
    { name: 'Layouts from the click’s own change', measured: count(({ ofClick }) => ofClick) },
    {
      name: 'Layouts of the page in the turn',
      measured: count(({ inTurn }) => inTurn.length) + when,
      target: 'none',
      met: times.length === 0,
    },
    {
      name: 'Layouts inside SVG images in the turn',
      measured: count(({ inImages }) => inImages),
      target: 'none',
      met: traces.every(({ inImages }) => inImages === 0),
    },
  ];
}
