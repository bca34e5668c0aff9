import { THEMES, THEME_IDS, dealPairs } from '../../../engine/side-games/junior';
import { TestApp } from '../../../testing/test-app';
import { FETCH_LIBRARY_FILE } from '../../data/library/library.service';
import { JUNIOR } from '../../data/side-games/junior-record';

describe('Junior', () => {
  const app = TestApp.forEachSpec();
  const pictures = THEMES.farm.words.map((value) => ({ value, face: value }));
  const words = dealPairs(pictures, 8, '1').cards.map(({ value }) => value);
  const pairs = [...new Set(words)].map((word) => [
    words.indexOf(word) + 1,
    words.lastIndexOf(word) + 1,
  ]);
  const miss = [pairs[0][0], pairs[1][0]];

  const facing = (side: string) =>
    app.all(`[data-face="${side}"]`).map((card) => Number(card.dataset['card']));
  const tap = (...cards: number[]) => cards.forEach((card) => app.click(`[data-card="${card}"]`));
  const play = (...turns: number[][]) =>
    turns.forEach((turn) => {
      app.settle();
      tap(...turn);
    });
  const open = async (options = {}, query = 'cards=8&seed=1') => {
    app.storage.put('junior', { ...JUNIOR.initial, preview: false, ...options });
    await app.load(`/junior?${query}`, () => app.button('Start'));
  };
  const start = async (options = {}, query?: string) => {
    await open(options, query);
    app.press('Start');
    await app.until(() => app.mark('card'));
  };

  it('previews every card, then hides them all', async () => {
    await start({ preview: true });
    app.wait(1000);
    tap(1);
    expect(facing('up').length).toBe(8);
    app.settle();
    expect(facing('down').length).toBe(8);
    expect(app.find('[data-card="1"]').ariaLabel).toBe('Card 1');
    expect(document.activeElement).toBe(app.find('[data-card="1"]'));
  });

  for (const theme of THEME_IDS) {
    it(`deals eight different pairs of ${theme} pictures`, async () => {
      await start({ preview: true }, `cards=16&theme=${theme}`);
      app.wait(1000);
      const images = app.all('[data-card] img').map((image) => image.getAttribute('src'));
      expect(images.length).toBe(16);
      expect(new Set(images).size).toBe(8);
    });
  }

  it('never matches a card with itself', async () => {
    await start();
    tap(1, 1);
    expect(app.phase).toBe('call');
    expect(facing('up')).toEqual([1]);
    expect(facing('matched')).toEqual([]);
  });

  it('pauses one second after a miss or a match, ignoring taps', async () => {
    await start();
    for (const turn of [miss, pairs[0]]) {
      tap(...turn, pairs[2][0]);
      app.wait(999);
      expect(app.phase).toBe('wait');
      expect(facing('down').length).toBe(6);
      app.wait(1);
      expect(app.phase).toBe('call');
      expect(facing('up')).toEqual([]);
    }
    expect(facing('matched')).toEqual(pairs[0]);
    expect(app.text).toContain('3 pairs left');
  });

  it('shows a pair after every third miss running', async () => {
    await start();
    for (const hinted of [false, false, true, false, false, true]) {
      play(miss);
      app.wait(1500);
      expect(facing('up')).toEqual(hinted ? pairs[0] : []);
    }
  });

  it('gives no hint when hints are off', async () => {
    await start({ hint: false });
    play(miss, miss, miss);
    app.wait(1000);
    expect(app.phase).toBe('call');
  });

  it('ends after the last pause, counts the round once and plays again', async () => {
    await start();
    play(...pairs);
    app.wait(999);
    expect(app.button('Play again')).toBeUndefined();
    app.wait(1);
    expect(app.phase).toBe('over');
    expect(document.activeElement).toBe(app.button('Play again')!);
    app.press('Play again');
    await app.until(() => app.phase === 'call');
    expect(facing('down').length).toBe(8);
    expect(document.activeElement).toBe(app.find('[data-card="1"]'));
    expect(app.storage.data('junior').weeks).toEqual({ '2027-01-11': [jasmine.any(String)] });
  });

  it('lets nothing of an old round reach one started in mid-pause', async () => {
    await start();
    play(...pairs);
    app.press('Choose pictures');
    app.press('Start');
    await app.until(() => app.phase === 'call');
    app.wait(5000);
    expect(app.phase).toBe('call');
    expect(facing('down').length).toBe(8);
  });

  it('counts a round left in its last pause, and erases it only when confirmed', async () => {
    await start();
    play(...pairs);
    await app.go('/junior/parents');
    app.wait(5000);
    expect(app.find('tr').innerText).toMatch(/This week\s+1/);
    app.press('Erase rounds');
    expect(app.text).toContain('1 round in all');
    app.press('Erase');
    app.click('input');
    expect(app.storage.data('junior')).toEqual(JUNIOR.initial);
  });

  it('shows no card without its pictures, and tries again', async () => {
    let online = false;
    const fetchFile = async (path: string) => {
      if (!online) throw new Error('Offline');
      return (await fetch(`library/${path}`)).text();
    };
    app.providers = [{ provide: FETCH_LIBRARY_FILE, useValue: fetchFile }];
    await open();
    app.press('Start');
    await app.until(() => app.text.includes('The pictures did not load'));
    expect(facing('down')).toEqual([]);
    online = true;
    app.press('Try again');
    await app.until(() => app.phase === 'call');
    expect(facing('down').length).toBe(8);
  });

  it('resumes after a reload, with no second preview', async () => {
    await start({ preview: true });
    play(pairs[0], [pairs[1][0]]);
    await app.load('/junior?cards=8&seed=1');
    expect(facing('matched')).toEqual(pairs[0]);
    expect(facing('up')).toEqual([pairs[1][0]]);
    expect(app.text).toContain('3 pairs left');
  });

  it('resumes with its own pictures and size, whatever has been chosen since', async () => {
    await start({ theme: 'sea', size: 12 }, '');
    tap(1);
    const label = app.find('[data-card="1"]').ariaLabel;
    app.storage.put('junior', JUNIOR.initial);
    await app.load('/junior');
    expect(app.all('[data-card]')).toHaveSize(12);
    expect(app.find('[data-card="1"]').ariaLabel).toBe(label);
  });

  it('keeps no move once the round has ended', async () => {
    await start();
    play(...pairs);
    expect(app.storage.data('rounds')).toEqual([]);
  });

  it('asks before putting a round away', async () => {
    await start();
    tap(1);
    app.press('Choose pictures');
    expect(facing('up')).toEqual([1]);
    app.press('New pictures');
    expect(app.button('Start')).toBeDefined();
    expect(app.storage.data('rounds')).toEqual([]);
  });

  it('plays to the end when nothing can be saved', async () => {
    app.storage.full = true;
    await start();
    play(...pairs);
    app.settle();
    expect(app.phase).toBe('over');
  });

  it('says what is wrong with a link', async () => {
    await app.load('/junior?cards=9');
    expect(app.text).toContain('8, 12 or 16 cards, not “9”');
    await app.go('/junior?theme=moon');
    expect(app.text).toContain('no theme “moon”');
  });
});
