import { join } from 'node:path';
import { SETTINGS } from '../../src/app/data/settings';
import { Driver, Point, WINDOW, until } from './driver';

/** Holds each turn part of the way round. On a busy machine `transitionrun` would come too late. */
const holdTurnsTo = (face: string): string => `(window.turns = new MutationObserver((changes) => {
  const turning = changes.filter(({ target }) => target.dataset.showing === '${face}');
  for (const motion of turning.flatMap(({ target }) => target.getAnimations({ subtree: true }))) {
    const { delay, duration } = motion.effect.getTiming();
    motion.pause();
    motion.currentTime = delay + duration * 0.38;
  }
})).observe(document.body, { subtree: true, attributeFilter: ['data-showing'] })`;
const HELD = `document.getAnimations().filter((motion) => motion.playState === 'paused')`;
const SETTLED = `[...document.fonts].some((font) => font.status === 'loaded') &&
  document.fonts.status === 'loaded' &&
  [...document.images].every((image) => image.complete || image.loading === 'lazy') &&
  !document.getAnimations().some((motion) =>
    motion.playState === 'running' && motion.effect.getComputedTiming().endTime < Infinity)`;

const BOARD_FITS = `(([set, cabinet]) =>
  Math.abs(Math.max(cabinet.width - set.width, cabinet.height - set.height)) < 2
)(['.set', '.cabinet'].map((part) => document.querySelector(part).getBoundingClientRect()))`;

/** What a person does on a page, in any engine. */
export class Visitor {
  constructor(
    private readonly driver: Driver,
    private readonly site: string,
    private readonly folder: string,
  ) {}

  /** Loads a page afresh, with nothing stored but these settings. */
  async open(hash: string, settings: object = {}): Promise<void> {
    const data = { ...SETTINGS.initial, volume: 0, ...settings };
    const stored = JSON.stringify({ version: SETTINGS.version, data });
    await this.driver.visit(`${this.site}index.html`);
    await this.driver.evaluate(
      `localStorage.clear(), localStorage['concentration.settings'] = ${JSON.stringify(stored)}`,
    );
    await this.driver.visit(this.site + hash);
  }

  async stored<T>(name: string): Promise<T> {
    const text = await this.driver.evaluate(`localStorage['concentration.${name}']`);
    return (JSON.parse(String(text)) as { data: T }).data;
  }

  async see(selector: string, count = 1): Promise<void> {
    const found = `document.querySelectorAll(${JSON.stringify(selector)}).length`;
    await this.wait(`${count} of ${selector}`, `${found} >= ${count}`);
  }

  /** An attribute of the first element that `act` makes match, however briefly. */
  async glimpse(selector: string, name: string, act: () => Promise<void>): Promise<string> {
    await this.driver.evaluate(`new MutationObserver(() => {
      window.glimpsed ??= document.querySelector(${JSON.stringify(selector)})?.getAttribute('${name}');
    }).observe(document.body, { subtree: true, attributes: true })`);
    await act();
    return String(await this.wait(selector, 'window.glimpsed'));
  }

  /** Clicks the middle of an element with the mouse, once the engine's hit test finds it there. */
  async click(selector: string, name?: string): Promise<void> {
    const point = await this.wait(
      `${name ?? selector} to be clickable`,
      `((selector, name) => {
        const target = [...document.querySelectorAll(selector)].findLast((element) =>
          !name || (element.getAttribute('aria-label') ?? element.textContent.trim()) === name);
        if (!target || target.getAttribute('aria-disabled') === 'true') return null;
        target.scrollIntoView({ block: 'nearest' });
        const { left, top, width, height } = target.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
        return target.contains(document.elementFromPoint(x, y)) && { x, y };
      })(...${JSON.stringify([selector, name])})`,
    );
    await this.driver.click(point as Point);
  }

  press(name: string): Promise<void> {
    return this.click('button, a', name);
  }

  async enter(selector: string, text: string): Promise<void> {
    await this.click(selector);
    await this.driver.enter(text);
  }

  /** Changes the window, as turning a phone does, and waits for the board to fill its set again. */
  async resize(size: typeof WINDOW): Promise<void> {
    await this.driver.resize(size);
    await this.wait(
      `the board to fit a window ${size.width} wide`,
      `innerWidth === ${size.width} && ${BOARD_FITS} && ${SETTLED}`,
    );
  }

  async photograph(name: string): Promise<void> {
    await this.wait('the page to settle', SETTLED);
    await this.driver.screenshot(join(this.folder, `${name}.png`));
  }

  /** Photographs the trilons that `act` turns to `face`, on their way. */
  async photographTurn(name: string, face: string, act: () => Promise<void>): Promise<void> {
    await this.driver.evaluate(holdTurnsTo(face));
    await act();
    await this.wait('a trilon to turn', `${HELD}.length`);
    await this.photograph(name);
    await this.driver.evaluate(`turns.disconnect(), ${HELD}.forEach((motion) => motion.finish())`);
  }

  private wait(wanted: string, expression: string): Promise<unknown> {
    return until(wanted, () => this.driver.evaluate(expression));
  }
}
