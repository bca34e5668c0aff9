// The built command, with a TV and phones in real browsers round it.
import { spawn } from 'node:child_process';
import axe from 'axe-core';
import { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { SETTINGS, Settings } from '../../../src/app/data/settings';
import { Room } from '../../../src/engine/room/room';
import { Deal, matchKey } from '../../../src/engine/rounds/wall/state';
import { Show } from '../../../src/engine/show/show';
import { DiskStore } from '../../../src/server/rooms/disk-store';
import { launchChromium } from '../../browser/chromium';
import { PHONE, freshProfile, withStored } from '../../browser/fresh-page';
import { requireBuild } from '../../browser/site';
import { inProject } from '../../library/paths';
import { Child, scratchFolder } from '../../rooms/scratch';
import { storedRoom } from '../../rooms/server';

/** Stands for the server's address on a home network: not loopback, and with no HTTPS. */
const HOME_NETWORK = 'party.test';
const PATIENCE = 60_000;

export const TV = { viewport: { width: 1280, height: 720 } };
export const HANDSET = { viewport: PHONE, hasTouch: true, isMobile: true };

export function button(page: Page | Locator, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export class BrowserParty {
  /** Uncaught errors on any device. */
  readonly errors: string[] = [];
  settings: Partial<Settings> = { pace: 'quick', sound: false };
  code = '';

  private readonly data = scratchFolder();
  private server?: Child;
  private port = '0';

  private constructor(private readonly browser: Browser) {}

  static async begin(): Promise<BrowserParty> {
    requireBuild();
    const party = new BrowserParty(
      await launchChromium(`--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`),
    );
    await party.startServer();
    return party;
  }

  get url(): string {
    return `http://${HOME_NETWORK}:${this.port}/`;
  }

  /** For devices that are not in a browser. */
  get loopbackUrl(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  /** On the same port and data each time. */
  async startServer(): Promise<void> {
    const command = [inProject('bin/concentration.mjs'), '--port', this.port, '--data', this.data];
    this.server = new Child(spawn(process.execPath, command));
    [, this.port] = await this.server.prints(/:(\d+)\//);
  }

  async killServer(): Promise<void> {
    await this.server?.stop('SIGKILL');
  }

  async end(): Promise<void> {
    await this.browser.close();
    await this.killServer();
  }

  /** A browser of its own, which starts with these formats stored. */
  async device(options: BrowserContextOptions, stored: object = {}): Promise<Page> {
    const settings = { ...SETTINGS.initial, ...this.settings };
    const profile = await freshProfile(this.browser, {
      reducedMotion: 'reduce',
      ...withStored(this.url, { settings, ...stored }),
      ...options,
    });
    profile.setDefaultTimeout(PATIENCE);
    profile.on('weberror', (error) => this.errors.push(error.error().message));
    return profile.newPage();
  }

  /** On a new device, unless it is given one. So does `join`. */
  async open(on: BrowserContextOptions | Page = TV, stored: object = {}): Promise<Page> {
    const page = 'goto' in on ? on : await this.device(on, stored);
    await page.goto(`${this.url}#/room`);
    await button(page, 'Open a room').click();
    this.code = (await page.locator('[data-room]').getAttribute('data-room')) ?? '';
    return page;
  }

  async join(name: string, on: BrowserContextOptions | Page = HANDSET): Promise<Page> {
    const page = 'goto' in on ? on : await this.device(on);
    await page.goto(`${this.url}#/join?room=${this.code}`);
    await page.getByRole('textbox', { name: 'Your name' }).fill(name);
    await button(page, 'Join').click();
    await page.waitForSelector('[data-room]');
    return page;
  }

  /** What only the server knows, read from its store. */
  stored(): Promise<Room> {
    const store = new DiskStore(this.data);
    return storedRoom(store, this.code).finally(() => store.close());
  }

  async secrets(): Promise<Show> {
    const { series } = await this.stored();
    if (!series) throw new Error('The room has no game.');
    return series.show;
  }

  /** Two closed squares that hold prizes, alike or not. */
  async prizeSquares(page: Page, alike: boolean): Promise<number[]> {
    await page.waitForSelector('[data-phase="call"]');
    const { squares } = (await this.secrets()).game.deal as Deal;
    const closed = await page
      .locator('[data-square][data-face="number"]')
      .evaluateAll((found) => found.map((square) => Number(square.dataset['square'])));
    const prizes = closed.filter((square) => squares[square - 1].kind === 'prize');
    const key = (square: number): string => matchKey(squares[square - 1]);
    const pairs = prizes.flatMap((one) => prizes.map((other) => [one, other]));
    return pairs.filter(([one, other]) => one < other && (key(one) === key(other)) === alike)[0];
  }

  async callPair(page: Page, alike: boolean): Promise<void> {
    for (const square of await this.prizeSquares(page, alike)) await tapSquare(page, square);
  }

  async solve(page: Page): Promise<void> {
    await page.click('[data-solve][aria-disabled="false"]');
    await typeAnswer(page, (await this.secrets()).puzzle?.answer ?? '');
  }
}

export async function tapSquare(page: Page, square: number): Promise<void> {
  await page.click(`[data-phase="call"] [data-square="${square}"]`);
  await page.waitForSelector(`[data-square="${square}"]:not([data-face="number"])`);
}

export async function typeAnswer(page: Page, text: string): Promise<void> {
  const box = page.getByRole('textbox', { name: 'Your answer' });
  await box.fill(text);
  await box.press('Enter');
}
