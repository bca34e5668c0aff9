import { Page } from 'playwright-core';
import type { SavedGame } from '../../src/app/data/games/saved-show';

/**
 * Wins the game on the page: a miss, then up to `matches` matches, then the answer. The third match
 * is a double Wild, whose extra calls are a pair. It runs inside the page, so that no handle keeps
 * a node alive, and needs a page from `inFreshPage`.
 */
export function playGame(page: Page, matches = Infinity): Promise<void> {
  return page.evaluate(async (wanted) => {
    const find = (selector: string): HTMLElement | null => document.querySelector(selector);
    const phase = (): string | undefined => find('[data-phase]')?.dataset['phase'];
    const saved = (): SavedGame => JSON.parse(localStorage['concentration.games']).data[0];
    const until = async (done: () => unknown): Promise<void> => {
      const deadline = performance.now() + 30_000;
      do {
        if (performance.now() > deadline) throw new Error(`The game stuck in “${phase()}”.`);
        await new Promise((resolve) => setTimeout(resolve, 20));
      } while (!done());
    };
    const press = async (selector: string): Promise<void> => {
      const button = find(selector);
      if (!button) throw new Error(`The page has no ${selector}.`);
      button.click();
      await until(() => phase() !== 'wait');
    };
    const call = (index: number): Promise<void> => press(`[data-square="${index + 1}"]`);

    await until(() => phase() === 'call');
    const { deal } = saved();
    const labels = deal.squares.map((square) => square.prize?.id ?? square.kind);
    // Prizes first, so that a Take or a Forfeit has something to move.
    const closed = (): number[] =>
      ['prize', 'take', 'forfeit', 'wild']
        .flatMap((kind) => deal.squares.flatMap((one, index) => (one.kind === kind ? index : [])))
        .filter((index) => find(`[data-square="${index + 1}"][data-face="number"]`));
    const callPair = async (alike: boolean, squares = closed()): Promise<void> => {
      const pairs = squares.flatMap((one) => squares.map((other) => [one, other]));
      const pair = pairs.find(
        ([one, other]) => one !== other && (labels[one] === labels[other]) === alike,
      );
      for (const index of pair ?? squares.slice(-2)) await call(index);
      while (phase() === 'transfer') await press('[data-prize] button');
    };

    await callPair(false);
    for (let made = 0; made < wanted && phase() === 'call'; made++) {
      const wilds = closed().filter((index) => labels[index] === 'wild');
      await callPair(true, made === 2 ? wilds : closed());
    }
    await until(() => find('[data-solve][aria-disabled="false"]'));
    await press('[data-solve]');
    const box = find('[aria-label="Your answer"]') as HTMLInputElement;
    box.value = saved().puzzle?.answer ?? '';
    box.form?.requestSubmit();
    await until(() => find('[data-outcome="won"]'));
  }, matches);
}
