import { Browser, BrowserContext } from 'playwright-core';
import { inFreshPage, withStored } from '../browser/fresh-page';

const ROUNDS = 9;
const CPU_SLOWDOWN = 4;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

export interface Start {
  /** Given the number of the round, from 1, which may seed the game. */
  url(round: number): string;
  /** Matches once the page can be used. */
  readonly ready: string;
  readonly stored?: Record<string, unknown>;
  /** Stores what `localStorage` does not hold. */
  prepare?(profile: BrowserContext): Promise<void>;
}

/** Milliseconds for each start, taken in turns so that a busy spell slows them all alike. */
export async function coldStarts(browser: Browser, starts: readonly Start[]): Promise<number[][]> {
  const times = starts.map((): number[] => []);
  for (let round = 1; round <= ROUNDS; round++) {
    for (const [index, start] of starts.entries())
      times[index].push(await coldStart(browser, start, round));
  }
  return times;
}

function coldStart(browser: Browser, start: Start, round: number): Promise<number> {
  const { ready, stored = {} } = start;
  const url = start.url(round);
  return inFreshPage(browser, withStored(url, stored), async (page) => {
    await start.prepare?.(page.context());
    const session = await page.context().newCDPSession(page);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', NETWORK);
    await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    await page.addInitScript((selector) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => console.info(`ready ${performance.now()}`)));
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    }, ready);
    const [message] = await Promise.all([
      page.waitForEvent('console', (logged) => logged.text().startsWith('ready ')),
      page.goto(url),
    ]);
    return Number(message.text().split(' ')[1]);
  });
}
