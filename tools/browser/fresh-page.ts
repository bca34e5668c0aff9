import { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 844 };

/** A profile with an empty cache and no service worker, whose pages can run a tool's functions. */
export async function freshProfile(
  browser: Browser,
  options: BrowserContextOptions,
): Promise<BrowserContext> {
  const context = await browser.newContext({
    viewport: DESKTOP,
    serviceWorkers: 'block',
    ...options,
  });
  // tsx wraps named functions in this helper, those sent to the page included.
  await context.addInitScript('globalThis.__name = (named) => named;');
  return context;
}

/** Lends a page in a fresh profile. */
export async function inFreshPage<T>(
  browser: Browser,
  options: BrowserContextOptions,
  use: (page: Page) => Promise<T>,
): Promise<T> {
  const context = await freshProfile(browser, options);
  try {
    return await use(await context.newPage());
  } finally {
    await context.close();
  }
}

/** Options that start the site at `url` with these stored formats, all of version 1. */
export function withStored(url: string, formats: Record<string, unknown>): BrowserContextOptions {
  const localStorage = Object.entries(formats).map(([name, data]) => ({
    name: `concentration.${name}`,
    value: JSON.stringify({ version: 1, data }),
  }));
  return {
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
  };
}

/** Multiplies every timer's delay, from the next navigation on. */
export async function scaleTimers(target: Page | BrowserContext, factor: number): Promise<void> {
  await target.addInitScript((scale) => {
    for (const name of ['setTimeout', 'setInterval'] as const) {
      const start = window[name].bind(window);
      const scaled = (handler: TimerHandler, delay = 0, ...rest: unknown[]): number =>
        start(handler, delay * scale, ...rest);
      Object.assign(window, { [name]: scaled });
    }
  }, factor);
}
