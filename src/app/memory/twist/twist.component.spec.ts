import { Location } from '@angular/common';
import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { deal } from '../../../engine/side-games/twist';
import { Studio } from '../../../testing/studio';
import { BROWSER_STORAGE } from '../../data/storage/local-storage.service';
import { CLASSIC } from './modes';

const LINK = '/twist?mode=classic&level=1&seed=1';

describe('Twist', () => {
  const studio = Studio.forEachSpec();
  const cards = deal(CLASSIC, CLASSIC.levels[0], '1');
  /** Card numbers, with each pair together. */
  const order = [...new Set(cards.map(({ value }) => value))].flatMap((value) =>
    cards.flatMap((card, place) => (card.value === value ? [place + 1] : [])),
  );
  const [first, partner, stranger, fourth] = order;

  const tap = (...numbers: number[]) =>
    numbers.forEach((number) => studio.click(`[data-card="${number}"]`));
  const showing = (face: string) => studio.all(`[data-face="${face}"]`).length;
  const clock = () => studio.all('dd')[1].textContent;
  const open = () => studio.load(LINK, () => studio.button('Start'));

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
    expect(studio.phase).toBe('call');
    expect(showing('down')).toBe(8);
    expect(document.activeElement).toBe(studio.button('Card 1')!);
    for (const { value } of cards) expect(studio.find('app-cards').innerHTML).not.toContain(value);
  });

  it('announces a card, and never matches it with itself', async () => {
    await start();
    tap(first, first);
    studio.wait(5000);
    expect(showing('up')).toBe(1);
    expect(studio.mark('score')).toBe('0');
    expect(studio.find('.news').textContent).toContain(`Card ${first}: ${cards[first - 1].value}`);
  });

  it('ignores a tap during the pause', async () => {
    await start();
    tap(first, stranger, fourth);
    expect(studio.phase).toBe('wait');
    expect(showing('up')).toBe(2);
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

  it('restarts cleanly in mid-pause, once it has asked', async () => {
    await start();
    tap(first, partner);
    studio.press('Restart');
    expect(showing('up')).toBe(2);
    studio.press('Deal again');
    studio.wait(5000);
    expect(studio.phase).toBe('call');
    expect(showing('down')).toBe(8);
    expect(studio.mark('score')).toBe('0');
    expect(clock()).toBe('0:00');
  });

  it('keeps the old round apart when the link changes in mid-pause', async () => {
    await start();
    tap(first, partner);
    await studio.go('/twist?mode=spin&level=2', () => studio.button('Start'));
    studio.wait(5000);
    expect(studio.phase).toBe('wait');
    expect(showing('down')).toBe(15);
    expect(studio.mark('score')).toBe('0');
    await studio.go(LINK);
    expect(studio.mark('score')).toBe('20');
  });

  it('shows the last match before the ending, then plays again', async () => {
    await start();
    playToLastCard();
    expect(studio.phase).toBe('wait');
    expect(showing('up')).toBe(2);
    const time = clock();
    studio.wait(9000);
    expect(studio.phase).toBe('over');
    expect(studio.mark('score')).toBe('80');
    expect(clock()).toBe(time);
    expect(document.activeElement).toBe(studio.button('Play again')!);
    studio.press('Play again');
    expect(studio.phase).toBe('call');
    expect(showing('down')).toBe(8);
  });

  it('keeps the best of a player who leaves before the ending', async () => {
    await start();
    playToLastCard();
    await studio.go('/twist');
    studio.wait(5000);
    expect(studio.find('[href$="/twist?mode=classic&level=1"]').textContent).toContain('Best 80');
    expect(studio.all('app-confetti')).toEqual([]);
  });

  it('resumes after a reload with its cards, score and clock', async () => {
    await start();
    tap(first, partner);
    studio.wait(3000);
    tap(stranger);
    await studio.load(LINK);
    expect(showing('matched')).toBe(2);
    expect(studio.find('[data-face="up"]').dataset['card']).toBe(String(stranger));
    expect(studio.mark('score')).toBe('20');
    expect(clock()).toBe('0:03');
    studio.wait(1000);
    expect(clock()).toBe('0:04');
  });

  it('counts the sightings of a miss that a reload cut short', async () => {
    await start();
    for (let misses = 0; misses < 2; misses++) {
      tap(first, stranger);
      await studio.load(LINK);
    }
    tap(first, partner);
    studio.settle();
    expect(studio.mark('score')).toBe('18');
  });

  it('offers a round with no seed in the menu, and resumes the same deal', async () => {
    await studio.load('/twist?mode=games&level=2', () => studio.button('Start'));
    studio.press('Start');
    tap(1);
    const label = studio.find('[data-card="1"]').ariaLabel;
    await studio.go('/twist');
    expect(studio.find('[href$="mode=games&level=2"]').textContent).toContain('Continue');
    await studio.go('/twist?level=2&mode=games&fbclid=x');
    expect(studio.find('[data-card="1"]').ariaLabel).toBe(label);
  });

  it('shows the result again after a reload, but not on a new visit to the link', async () => {
    await start();
    playToLastCard();
    const state = TestBed.inject(Location).getState() as object;
    await studio.load('/twist');
    await TestBed.inject(Router).navigateByUrl(LINK, { state });
    await studio.until(() => studio.phase);
    expect(studio.text).toMatch(/80 points in \d+ seconds\. A new best!/);
    await open();
    expect(showing('down')).toBe(8);
  });

  describe('with a second tab', () => {
    function elsewhere(change: object) {
      studio.storage.put('rounds', [{ ...studio.storage.data('rounds')[0], ...change }]);
    }
    const ahead = { moves: [first - 1, partner - 1], seconds: 30 };

    beforeEach(async () => {
      await start();
      tap(first);
    });

    it('follows its moves and its clock', () => {
      elsewhere(ahead);
      window.dispatchEvent(new StorageEvent('storage'));
      studio.wait(0);
      expect(showing('matched')).toBe(2);
      expect(clock()).toBe('0:30');
    });

    it('never winds the round back with a move made before it has heard', () => {
      elsewhere(ahead);
      tap(stranger);
      expect(studio.storage.data('rounds')[0].moves).toEqual(ahead.moves);
      expect(showing('matched')).toBe(2);
    });

    it('never winds it back with a tick of the clock', () => {
      elsewhere(ahead);
      studio.wait(1000);
      expect(studio.storage.data('rounds')).toEqual([jasmine.objectContaining(ahead)]);
    });

    it('joins a round that the other has begun, and does not replace it', () => {
      elsewhere({ ...ahead, id: 'other' });
      studio.press('Restart');
      studio.press('Deal again');
      expect(showing('matched')).toBe(2);
    });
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
