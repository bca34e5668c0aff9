import { TestBed } from '@angular/core/testing';
import sample from '../../testing/stored/quick-1.json';
import { TestApp } from '../../testing/test-app';
import { TestWall } from '../../testing/test-wall';
import { Contents, openStored } from '../data/storage/stored-format';
import {
  QUICK,
  QuickRecord,
  mergeQuick,
  quickLeftOut,
  quickProgress,
} from '../data/games/quick-record';
import { FETCH_LIBRARY_FILE, LibraryService } from '../data/library/library.service';

/** Milliseconds between squares at the normal pace. */
const STEP = 1400;

describe('the quick round', () => {
  const app = TestApp.forEachSpec();
  const wall = new TestWall(app);
  const opened = (data: unknown, version: number) =>
    (openStored(QUICK, { version, data }) as Contents<QuickRecord>).value;
  const record = () => opened(app.storage.data('quick'), app.storage.data('quick').round ? 1 : 2);
  const progress = () => quickProgress(record().show!);
  const open = () => wall.showing('puzzle');
  const opening = () =>
    app.until(() => {
      if (app.phase === 'wait') app.wait(50);
      return app.phase === 'opening';
    });
  const start = async () => {
    await app.load('/quick');
    app.press('Start');
    await opening();
  };
  const resume = async () => {
    app.storage.put('quick', sample.data, sample.version);
    await app.load('/quick');
  };
  const guess = (text: string) => {
    app.find<HTMLInputElement>('[aria-label="Your answer"]').value = text;
    app.press('Solve');
  };

  it('keeps the answer box above a keyboard that covers the page', async () => {
    const visible = Object.assign(new EventTarget(), { pageTop: 0, height: innerHeight });
    spyOnProperty(window, 'visualViewport').and.returnValue(visible as VisualViewport);
    await start();
    app.press('I know it!');
    const bottom = () => app.find('[aria-label="Your answer"]').getBoundingClientRect().bottom;
    visible.height = bottom() + scrollY - 100;
    visible.dispatchEvent(new Event('resize'));
    expect(bottom() + scrollY).toBeLessThan(visible.height);
  });

  it('opens a square at a time, each for ten points, until it is stopped', async () => {
    await start();
    expect(app.find('[data-worth]').textContent).toBe('300');
    app.wait(2 * STEP);
    app.press('I know it!');
    app.wait(10 * STEP);
    expect(open().length).toBe(3);
    expect(app.find('[data-worth]').textContent).toBe('280');
    expect(document.activeElement?.ariaLabel).toBe('Your answer');
  });

  it('waits for an answer once the wall is open', async () => {
    await start();
    app.wait(40 * STEP);
    expect(app.phase).toBe('stopped');
    expect(app.find('[data-worth]').textContent).toBe('10');
  });

  it('gives one free try after a close guess, and no second', async () => {
    const round = { ...sample.data.round, puzzles: ['51'], scores: [] };
    app.storage.put('quick', { ...sample.data, round }, sample.version);
    await app.load('/quick');
    const before = open().length;
    guess('Better luck next week');
    expect(open().length).toBe(before);
    guess('Better luck next year');
    expect(open().length).toBe(before + 3);
  });

  it('is offered on Home while it is unfinished', async () => {
    await resume();
    await app.go('/');
    expect(app.find('.resume').textContent).toContain('Continue: Quick round Rebus 2 of 5');
  });

  it('opens three more squares for a wrong guess, and scores what is left', async () => {
    await resume();
    guess('Tallahassee');
    expect(open().length).toBe(10);
    guess('pensacola');
    expect(app.find('[data-answer]').textContent).toBe('Pensacola');
    expect(app.text).toContain('PEN + SAW + COAL + a');
    expect(progress().scores).toEqual([180, 210]);
  });

  it('comes back from a reload to the same squares, standing still', async () => {
    await start();
    app.wait(4 * STEP);
    const before = open();
    await app.load('/quick');
    app.wait(4 * STEP);
    expect(open()).toEqual(before);
  });

  it('totals five rebuses, keeps the best, and hangs the solved ones in the gallery', async () => {
    await start();
    const { puzzles } = progress();
    expect(new Set(puzzles).size).toBe(5);
    for (const [index, id] of puzzles.entries()) {
      await opening();
      app.press('I know it!');
      if (index === 0) app.press('Pass');
      else guess((await TestBed.inject(LibraryService).puzzle(id)).answer);
      app.press(index < 4 ? 'Next rebus' : 'See your score');
    }
    expect(app.text).toContain('1200 points');
    expect(app.text).toContain('Your best round yet!');
    app.press('Play again');
    await opening();
    expect(record().best).toBe(1200);
    await app.go('/records', () => app.all('figure').length);
    expect(app.find('app-gallery .figure').textContent).toBe('4');
    expect(app.find('app-bests').textContent).toContain('1200');
  });

  it('follows another tab to the next wall rather than score this one twice', async () => {
    await resume();
    const round = { ...sample.data.round, scores: [180, 0], open: 2 };
    app.storage.put('quick', { ...sample.data, round }, sample.version);
    guess('Pensacola');
    expect(progress().scores).toEqual(round.scores);
  });

  it('starts a fresh wall only once its tab is in view', async () => {
    const round = { ...sample.data.round, scores: [], open: 0 };
    app.storage.put('quick', { ...sample.data, round }, sample.version);
    app.visible.next(false);
    await app.load('/quick', () => true);
    const library = TestBed.inject(LibraryService);
    await Promise.all([
      library.judge(),
      library.artwork((await library.puzzle(round.puzzles[0])).rebus),
    ]);
    await app.until(() => true);
    expect(open()).toEqual([]);
    app.visible.next(true);
    await opening();
  });

  it('says when the puzzles cannot be fetched', async () => {
    app.providers = [{ provide: FETCH_LIBRARY_FILE, useValue: () => Promise.reject() }];
    await app.load('/quick');
    app.press('Start');
    await app.until(() => app.button('Try again'));
    expect(app.text).toContain('Check your connection.');
  });

  it('takes a backup’s best and solves, and says that its round was left', () => {
    const round = { ...sample.data.round, seed: 'other' };
    const [here, file] = [opened({ round, best: 90, solved: ['1'] }, 1), opened(sample.data, 1)];
    const merged = mergeQuick(here, file);
    expect(merged).toEqual({ show: here.show, best: 640, solved: ['1', '251', '160'] });
    expect(quickLeftOut(merged, file)).toContain('unfinished quick round');
  });
});
