import { Page } from 'playwright-core';
import { Random } from '../../src/engine/random';
import { aim } from './in-page';

/** Real mouse and keyboard input. Each move is written in the diary before it is made. */
export class Hands {
  readonly diary: string[] = [];

  constructor(
    readonly page: Page,
    readonly home: string,
    readonly random: Random,
  ) {}

  note(move: string): void {
    this.diary.push(`${move.slice(0, 100)}  at ${this.page.url().slice(this.home.length, 140)}`);
  }

  /** Clicks one of the selector's matches. False if there is none. */
  async click(selector: string, clickCount = 1): Promise<boolean> {
    const target = await this.page.evaluate(aim, { selector, lot: this.random.below(10_000) });
    if (!target) return false;
    this.note(`${clickCount > 1 ? 'double-click' : 'click'} ${target.name}`);
    await this.page.mouse.click(target.x, target.y, { clickCount });
    return true;
  }

  /** False if none opens: the click for it may have hit something that covers its button. */
  awaitDialog(): Promise<boolean> {
    return this.page.waitForSelector('dialog[open]', { timeout: 1000 }).then(Boolean, () => false);
  }

  async press(key: string): Promise<void> {
    this.note(`press ${key}`);
    await this.page.keyboard.press(key);
  }

  async type(text: string): Promise<void> {
    this.note(`type ${JSON.stringify(text)}`);
    await this.page.keyboard.insertText(text);
  }

  async visit(hash: string): Promise<void> {
    this.note(`visit ${hash}`);
    await this.page.goto(this.home + hash);
  }
}
