import { Studio } from '../../../testing/studio';
import { seededRandom } from '../../../engine/random';
import { BROWSER_STORAGE } from '../../data/storage/local-storage.service';
import { deal } from './mode';
import { CLASSIC } from './modes/classic';

describe('Twist', () => {
  const studio = Studio.forEachSpec();
  const cards = deal(CLASSIC, CLASSIC.levels[0], seededRandom('twist', 1));
  /** Card numbers, with each pair together. */
  const order = [...new Set(cards.map(({ value }) => value))].flatMap((value) =>
    cards.flatMap((card, place) => (card.value === value ? [place + 1] : [])),
  );
  const [first, partner, stranger, fourth] = order;

  const tap = (...numbers: number[]) =>
    numbers.forEach((number) => studio.click(`[data-card="${number}"]`));
  const showing = (face: string) => studio.all(`[data-face="${face}"]`).length;
  const clock = () => studio.all('dd')[1].textContent;
  const open = () =>
    studio.load('/twist?mode=classic&level=1&seed=1', () => studio.button('Start'));

  async function start() {
    await open();
    studio.press('Start');
  }

  function playToLastCard() {
    for (const number of order) {
      studio.settle();
      tap(number);
    }
  }

  it('waits behind an example, then moves the focus to cards that give nothing away', async () => {
    await open();
    expect(studio.text).toMatch(/A match.*No match.*Start/);
    expect(document.activeElement).toBe(studio.button('Start')!);
    tap(first);
    studio.press('Start');
    expect([studio.phase, showing('down')]).toEqual(['call', 8]);
    expect(document.activeElement).toBe(studio.button('Card 1')!);
    for (const { value } of cards) expect(studio.find('app-cards').innerHTML).not.toContain(value);
  });

  it('announces a card, and never matches it with itself', async () => {
    await start();
    tap(first, first);
    studio.wait(5000);
    expect([showing('up'), studio.mark('score')]).toEqual([1, '0']);
    expect(studio.find('.news').textContent).toContain(`Card ${first}: ${cards[first - 1].value}`);
  });

  it('ignores a tap during the pause', async () => {
    await start();
    tap(first, stranger, fourth);
    expect([studio.phase, showing('up')]).toEqual(['wait', 2]);
    studio.settle();
    expect(showing('down')).toBe(8);
  });

  it('runs the clock from the first card, and only while the page is in view', async () => {
    await start();
    studio.wait(9000);
    tap(first);
    studio.wait(2500);
    studio.visible.next(false);
    studio.wait(20_000);
    studio.visible.next(true);
    studio.wait(600);
    expect(clock()).toBe('0:03');
  });

  it('restarts cleanly in mid-pause', async () => {
    await start();
    tap(first, partner);
    studio.press('Restart');
    studio.wait(5000);
    expect([studio.phase, showing('down'), studio.mark('score'), clock()]).toEqual([
      'call',
      8,
      '0',
      '0:00',
    ]);
  });

  it('drops the old round when the link changes in mid-pause', async () => {
    await start();
    tap(first, partner);
    await studio.go('/twist?mode=spin&level=2', () => studio.button('Start'));
    studio.wait(5000);
    expect([studio.phase, showing('down'), studio.mark('score')]).toEqual(['wait', 15, '0']);
  });

  it('shows the last match before the ending, then plays again', async () => {
    await start();
    playToLastCard();
    expect([studio.phase, showing('up')]).toEqual(['wait', 2]);
    const time = clock();
    studio.wait(9000);
    expect([studio.phase, studio.mark('score'), clock()]).toEqual(['over', '80', time]);
    expect(document.activeElement).toBe(studio.button('Play again')!);
    studio.press('Play again');
    expect([studio.phase, showing('down')]).toEqual(['call', 8]);
  });

  it('keeps the best of a player who leaves before the ending', async () => {
    await start();
    playToLastCard();
    await studio.go('/twist');
    studio.wait(5000);
    expect(studio.find('[href="#/twist?mode=classic&level=1"]').textContent).toContain('Best 80');
    expect(studio.all('app-confetti')).toEqual([]);
  });

  it('plays to the end with storage blocked', async () => {
    const blocked = () => {
      throw new Error('Blocked');
    };
    studio.providers = [{ provide: BROWSER_STORAGE, useValue: blocked }];
    await start();
    playToLastCard();
    studio.settle();
    expect(studio.text).toContain('A new best!');
  });

  for (const [query, cause] of [
    ['mode=snap', 'mode'],
    ['mode=spin&level=4', 'level'],
    ['mode=spin&seed=x', 'seed'],
  ]) {
    it(`names a bad ${cause} in a link`, async () => {
      await studio.load(`/twist?${query}`);
      expect(studio.text).toContain(`The ${cause} in this link must be`);
    });
  }
});
