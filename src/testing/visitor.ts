import { TestApp } from './test-app';

const ANSWER_BOX = '[aria-label="Your answer"]';

/** Uses the app by its pages alone, so it serves however the code and the stored formats change. */
export class Visitor {
  constructor(
    private readonly app: TestApp,
    private readonly onEachStep?: () => void,
  ) {}

  /** Waits for `done`, and runs the game's clock only while the game takes no input. */
  async playUntil(done: () => unknown) {
    const advance = () => {
      this.onEachStep?.();
      for (let ticks = 0; ticks < 20 && !done() && this.app.phase === 'wait'; ticks++) {
        this.app.wait(200);
        this.onEachStep?.();
      }
      return done();
    };
    if (!advance()) await this.app.until(advance);
  }

  /** The button with such a name, if it can be pressed now. */
  button(isNamed: string | ((name: string) => boolean)) {
    return this.app
      .all('button:enabled:not([aria-disabled="true"])')
      .find(({ ariaLabel, textContent }) => {
        const name = ariaLabel ?? textContent.trim();
        return typeof isNamed === 'string' ? name === isNamed : isNamed(name);
      });
  }

  async press(isNamed: string | ((name: string) => boolean)) {
    await this.playUntil(() => this.button(isNamed));
    this.button(isNamed)!.click();
    this.app.wait(0);
  }

  /** Calls a square or a card, and gives its number and what it showed. */
  async call(number: number) {
    const { app } = this;
    const selector = `[data-square="${number}"], [data-card="${number}"]`;
    await this.playUntil(() => app.phase === 'call' && app.all(selector).length);
    app.click(selector);
    await this.playUntil(() => !['number', 'down'].includes(app.find(selector).dataset['face']!));
    return app.find(selector).ariaLabel!.replace(/^\w+ /, '');
  }

  async guess(text: string) {
    if (!this.app.all(ANSWER_BOX).length) await this.press('Solve');
    await this.playUntil(() => this.app.all(ANSWER_BOX).length);
    const box = this.app.find<HTMLInputElement>(ANSWER_BOX);
    box.value = text;
    box.dispatchEvent(new Event('input'));
    await this.press('Solve');
  }

  /** On the Records page. Gives what the page then says. */
  async importBackup(backup: object) {
    const { app } = this;
    await this.playUntil(() => app.all('[type="file"]').length);
    const transfer = new DataTransfer();
    transfer.items.add(new File([JSON.stringify(backup)], 'backup.json'));
    const picker = app.find<HTMLInputElement>('[type="file"]');
    picker.files = transfer.files;
    picker.dispatchEvent(new Event('change'));
    const said = () =>
      [...picker.parentElement!.querySelectorAll('[role="status"], [role="alert"]')]
        .map(({ textContent }) => textContent)
        .join('');
    await app.until(said);
    return said();
  }
}
