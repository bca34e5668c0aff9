import { sum } from '../../src/engine/numbers';
import { SETTINGS } from '../../src/app/data/settings';
import { DESKTOP, PHONE, inFreshPage, withStored } from '../browser/fresh-page';
import { playGame } from '../browser/play';
import { Figure } from './figures';
import { GAME_LINK, PLAYABLE, Rig } from './rig';

interface LayoutShift extends PerformanceEntry {
  readonly value: number;
  readonly sources: readonly { readonly node: Node | null }[];
}

const GAMES = { 'two-player': GAME_LINK, solo: '#/play?player=Ann' };

/** Not a timing, so the games play at once. */
export function layoutShifts(rig: Rig): Promise<Figure[]> {
  return Promise.all(
    Object.entries(GAMES).flatMap(([name, link]) =>
      [DESKTOP, PHONE].map((viewport) => layoutShift(rig, name, link, viewport)),
    ),
  );
}

function layoutShift(
  { browser, game }: Rig,
  name: string,
  link: string,
  viewport: typeof DESKTOP,
): Promise<Figure> {
  const stored = withStored(game, { settings: { ...SETTINGS.initial, pace: 'quick' } });
  return inFreshPage(browser, { ...stored, viewport }, async (page) => {
    await page.goto(`${game}${link}&seed=1`, { waitUntil: 'networkidle' });
    await page.locator(PLAYABLE).waitFor();
    // On a busy machine the network falls idle before the first board has asked for its fonts.
    await page.waitForFunction(() => document.fonts.ready.then(() => true));
    await page.screenshot();
    const watched = await page.evaluateHandle(() => {
      const shifts: { value: number; sources: string[] }[] = [];
      const describe = (node: Node | null): string => {
        const element = node instanceof Element ? node : node?.parentElement;
        if (!element) return 'a removed node';
        const owner = element.closest('app-console, app-scoreboard, app-board, app-top-bar');
        const own = [element.localName, ...element.classList].filter((name) => !/^ng-/.test(name));
        return `${owner?.localName ?? ''} ${own.join('.')}`.trim();
      };
      new PerformanceObserver((list) => {
        for (const { value, sources } of list.getEntries() as LayoutShift[])
          shifts.push({ value, sources: sources.map(({ node }) => describe(node)) });
      }).observe({ type: 'layout-shift' });
      return shifts;
    });
    await playGame(page);
    await page.getByRole('button', { name: 'Skip' }).waitFor({ state: 'detached' });
    await page.locator('[data-next]').click();
    await page.locator(PLAYABLE).waitFor();
    await page.waitForTimeout(500);

    const shifts = await watched.jsonValue();
    const total = sum(shifts.map(({ value }) => value));
    const sources = shifts.flatMap((shift) => [...new Set(shift.sources)]);
    const named = [...new Set(sources)].map(
      (source) => `\`${source}\` ×${sources.filter((other) => other === source).length}`,
    );
    return {
      name: `Layout shift in a ${name} game, ${viewport.width}×${viewport.height}`,
      measured: total ? `${total.toPrecision(2)}: ${named.join(', ')}` : '0',
      target: '0',
      met: total === 0,
    };
  });
}
