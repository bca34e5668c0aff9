import { TestBed } from '@angular/core/testing';
import { DAY, addDays } from '../../engine/daily/calendar';
import { range } from '../../engine/numbers';
import { boardOf } from '../../testing/board';
import { actionsOf } from '../../testing/deals';
import { Studio } from '../../testing/studio';
import { Table } from '../../testing/table';
import { DailyRecord, mergeDaily, withAttempt } from '../data/games/daily-record';
import { FETCH_LIBRARY_FILE, LibraryService } from '../data/library/library.service';

describe('DailyComponent', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);
  const record = (): DailyRecord => studio.storage.data('daily');
  const setClock = (day: number, hour: number) =>
    jasmine.clock().mockDate(new Date(2027, 0, day, hour));
  const load = async (url = '/daily') => {
    await studio.load(url);
    await studio.until(
      () => studio.phase && studio.phase !== 'wait' && record().attempts[0].saved.puzzle,
    );
  };
  const giveUp = async () => {
    await table.giveUp();
    studio.settle();
  };

  const parShown = async () => {
    await studio.until(() => /par \d+/.test(studio.find('h1').textContent));
    return Number(/\d+$/.exec(studio.find('h1').textContent)![0]);
  };
  /** With one match and no miss. */
  const solve = async () => {
    await parShown();
    await studio.until(() => true);
    const { deal, puzzle } = record().attempts[0].saved;
    const ids = deal.squares.map(({ prize }) => prize?.id);
    table.play(ids.indexOf(ids.find(Boolean)) + 1, ids.lastIndexOf(ids.find(Boolean)) + 1);
    table.guess(puzzle!.answer);
    studio.press('See result');
  };
  const offerSheet = (share?: (data: ShareData) => Promise<void>) =>
    Object.defineProperty(navigator, 'share', { value: share, configurable: true });
  afterEach(() => Reflect.deleteProperty(navigator, 'share'));

  it('deals one board for a date, whoever plays, apart from the saved games', async () => {
    await load();
    const first = record().attempts[0].saved;
    expect(studio.storage.getItem('concentration.games')).toBeNull();
    studio.storage.removeItem('concentration.daily');
    studio.storage.put('daily', { attempts: [], results: [], owner: 'Ann' }, 2);
    studio.storage.put('lineup', { names: ['Bob', ''], match: false });
    setClock(15, 23);
    await load();
    const { deal, puzzle, link, id } = record().attempts[0].saved;
    expect(deal).toEqual(first.deal);
    expect(puzzle).toEqual(first.puzzle);
    expect(link.players).toEqual(['Ann']);
    expect(id).not.toBe(first.id);
  });

  it('gives no second attempt, and a result that spoils nothing', async () => {
    await load();
    const { deal, puzzle } = record().attempts[0].saved;
    const same = (square: unknown) => JSON.stringify(square) === JSON.stringify(deal.squares[0]);
    table.play(...deal.squares.flatMap((square, index) => (same(square) ? index + 1 : [])));
    await giveUp();
    studio.storage.put('lineup', { names: ['Bob', ''], match: false });
    await load();
    expect(studio.mark('outcome')).toBe('gave-up');
    studio.press('See result');
    const share = jasmine.createSpy().and.resolveTo();
    offerSheet(share);
    studio.press('Share');
    const { text } = share.calls.mostRecent().args[0];
    expect(text).toMatch(
      /^Riddlewall, January 15, 2027\nNot solved \(gave up\)\n💡🧱{14}\n2 of 30 squares opened\n.*#\/daily\?date=2027-01-15$/u,
    );
    expect(studio.find('dialog').textContent).not.toContain(puzzle!.answer);
    expect(studio.all('.wall .open').length).toBe(record().results[0].opened.length);
  });

  it('shows and shares the same, whichever pair was matched', async () => {
    const share = jasmine.createSpy().and.resolveTo();
    offerSheet(share);
    const shown: string[] = [];
    for (const pair of [0, 1]) {
      studio.storage.removeItem('concentration.daily');
      await load();
      await parShown();
      table.play(...boardOf(record().attempts[0].saved.deal).prizes[pair].squares);
      await giveUp();
      studio.press('See result');
      studio.press('Share');
      shown.push(studio.find('.wall').outerHTML + share.calls.mostRecent().args[0].text);
    }
    expect(shown[0]).toBe(shown[1]);
  });

  it('is not dealt to another game, even as the last unseen puzzle', async () => {
    await load();
    const { id } = record().attempts[0].saved.puzzle!;
    const library = await TestBed.inject(LibraryService).catalogue();
    studio.storage.put(
      'seen',
      library.flatMap((one) => (one.id === id ? [] : one.id)),
    );
    await table.open('/play?player=Ann');
    expect(table.saved.puzzle.id).not.toBe(id);
  });

  it('sets the turns against the par that it showed, with the streak and the wait', async () => {
    await load();
    const par = await parShown();
    await solve();
    expect(studio.find('app-daily-result .verdict').textContent).toBe(`${par} under par!`);
    expect(record().results[0].par).toBe(par);
    expect(studio.text).toContain('1-day streak');
    expect(studio.text).toContain('Next puzzle in 12 h 0 min');
  });

  describe('sharing', () => {
    let copy: jasmine.Spy;
    const share = async () => {
      studio.press('Share');
      await studio.until(() => true);
    };
    beforeEach(async () => {
      copy = spyOn(navigator.clipboard, 'writeText').and.resolveTo();
      offerSheet(undefined);
      await load();
      await giveUp();
      studio.press('See result');
    });

    it('copies where there is no share sheet', async () => {
      await share();
      expect(copy).toHaveBeenCalledOnceWith(jasmine.stringContaining('Riddlewall'));
      expect(studio.text).toContain('Copied.');
    });

    it('copies nothing once the sheet is dismissed', async () => {
      offerSheet(() => Promise.reject(new DOMException('Dismissed', 'AbortError')));
      await share();
      expect(copy).not.toHaveBeenCalled();
    });

    it('shows the whole text if the clipboard refuses too', async () => {
      copy.and.rejectWith(new Error('Denied'));
      await share();
      const box = studio.find('textarea');
      expect(box.scrollHeight).toBeLessThanOrEqual(box.clientHeight);
    });
  });

  it('asks the owner’s name after the game, and gives them the games played without it', async () => {
    const name = (typed: string) => {
      studio.find<HTMLInputElement>('[name="owner"]').value = typed;
      studio.press('Save');
    };
    await load();
    await solve();
    name('  ');
    expect(studio.text).toContain('Type a name first.');
    name('Ann');
    expect(studio.storage.data('log')[0].players[0].name).toBe('Ann');
    setClock(16, 12);
    await load();
    await solve();
    expect(studio.text).toContain('Playing as Ann');
    studio.press('Change name');
    name('Anne');
    expect(studio.storage.data('log').map(({ players }) => players[0].name)).toEqual([
      'Anne',
      'Anne',
    ]);
  });

  describe('a past day', () => {
    it('opens from the calendar, and counts in the records but not in the streak', async () => {
      await studio.load('/daily/calendar');
      studio.click('[href$="date=2027-01-14"]');
      await studio.until(() => studio.phase === 'call' && record().attempts[0].saved.puzzle);
      await solve();
      expect(studio.storage.data('log').length).toBe(1);
      studio.press('Play today’s puzzle');
      await studio.until(() => record().attempts[0].date === '2027-01-15');
      studio.wait(2000);
      await studio.until(() => studio.phase === 'call' && record().attempts[0].saved.puzzle);
      await solve();
      expect(studio.text).toContain('1-day streak');
      await studio.go('/daily/calendar');
      expect(studio.find('[data-state="solved-late"] .unseen').textContent).toMatch(
        /^January 14: solved later, \d+ under par$/,
      );
    });

    it('never takes the place of today’s game', async () => {
      await load();
      table.play(1);
      for (const day of [10, 11, 12, 13]) {
        await load(`/daily?date=2027-01-${day}`);
        table.play(day);
      }
      await load();
      expect(table.showing('prize')).toEqual([1]);
      await load('/daily?date=2027-01-10');
      expect(table.showing('prize')).toEqual([10]);
    });

    it('is late if it was begun on its day and left to lapse', async () => {
      await load();
      table.play(1);
      setClock(18, 12);
      await load('/daily?date=2027-01-15');
      await giveUp();
      expect(record().results[0].late).toBeTrue();
    });

    for (const date of ['2027-01-16', '2026-11-30', '2026-13-45']) {
      it(`is not dealt for ${date}`, async () => {
        await studio.load(`/daily?date=${date}`);
        expect(studio.text).toContain('No puzzle for that day');
        expect(studio.storage.getItem('concentration.daily')).toBeNull();
      });
    }

    it('is offered from the first month to today', async () => {
      await studio.load('/daily/calendar');
      studio.press('Later month');
      expect(studio.all('a.day').length).toBe(15);
      studio.press('Earlier month');
      studio.press('Earlier month');
      expect(studio.find('h2').textContent).toBe('December 2026');
      expect(studio.all('a.day').length).toBe(31);
    });
  });

  it('follows another tab rather than undo its moves', async () => {
    await load();
    const [attempt] = record().attempts;
    const saved = { ...attempt.saved, actions: actionsOf(attempt.saved.deal, 'give-up') };
    const ended = withAttempt(record(), { ...attempt, saved });
    studio.storage.put('daily', ended, 2);
    table.tap(1);
    studio.settle();
    expect(studio.phase).toBe('over');
    expect(record().attempts).toEqual(ended.attempts);
  });

  it('carries a game past midnight, then offers today’s', async () => {
    setClock(15, 23);
    await load();
    table.play(1);
    setClock(16, 0);
    await load();
    expect(table.showing('prize')).toEqual([1]);
    await giveUp();
    studio.press('See result');
    studio.press('Play today’s puzzle');
    await studio.until(() => studio.phase === 'call');
    expect(record().results[0].date).toBe('2027-01-15');
    expect(record().attempts[0].date).toBe('2027-01-16');
    expect(studio.all('dialog')).toEqual([]);
  });

  const dateOnStage = async () => {
    await studio.until(() => studio.phase === 'call');
    table.tap(30);
    return record().attempts[0].date;
  };

  for (const left of ['untouched', 'half played', 'finished']) {
    it(`shows today’s to a page left open overnight, ${left}`, async () => {
      await load();
      if (left === 'half played') table.play(1);
      if (left === 'finished') await giveUp();
      setClock(16, 8);
      document.dispatchEvent(new Event('visibilitychange'));
      studio.wait(0);
      await studio.until(() => record().attempts.length === 2);
      studio.wait(2000);
      expect(await dateOnStage()).toBe('2027-01-16');
      expect(table.showing('prize')).toEqual([30]);
    });
  }

  it('turns to the new day at midnight while it is watched', async () => {
    setClock(15, 23);
    await load();
    studio.wait(61 * 60_000);
    expect(await dateOnStage()).toBe('2027-01-16');
  });

  it('offers last night’s unfinished game on Home', async () => {
    await load();
    table.play(1);
    setClock(16, 8);
    await studio.load('/');
    expect(studio.find('.resume').textContent).toContain('January 15, 2027');
    studio.click('.resume');
    await studio.until(() => studio.phase === 'call');
    expect(table.showing('prize')).toEqual([1]);
  });

  it('comes back to today’s game after the clock is set a year ahead and back', async () => {
    await load();
    table.play(1);
    setClock(15 + 365, 12);
    await load();
    table.play(2);
    setClock(15, 14);
    await load();
    expect(table.showing('prize')).toEqual([1]);
  });

  for (const [kind, daysLate] of [
    ['on their days', 0],
    ['late', 40],
  ] as const) {
    it(`keeps an unfinished game, however many are begun ${kind} after it`, async () => {
      await load();
      table.play(1);
      const [first] = record().attempts;
      const later = range(25).map((day) => ({
        ...first,
        date: addDays(first.date, day + 1),
        began: { ...first.began, at: first.began.at + (day + 1 + daysLate) * DAY },
      }));
      const begun = { attempts: [{ ...first, late: daysLate > 0 }], results: [] };
      studio.storage.put('daily', later.reduce<DailyRecord>(withAttempt, begun), 2);
      await load();
      expect(table.showing('prize')).toEqual([1]);
    });
  }

  it('turns to today’s after a game has been left for over a day', async () => {
    await load();
    table.play(1);
    setClock(16, 13);
    await load();
    expect(record().attempts[0].date).toBe('2027-01-16');
    expect(record().results).toEqual([]);
  });

  it('shows an imported result in place of a game half played here', async () => {
    await load();
    table.play(1);
    const half = record();
    await giveUp();
    studio.storage.put('daily', mergeDaily(half, { ...record(), attempts: [] }), 2);
    await studio.load('/daily');
    expect(studio.find('app-daily-result .verdict').textContent).toBe('Not solved');
  });

  it('says when the puzzle cannot be fetched', async () => {
    studio.providers = [{ provide: FETCH_LIBRARY_FILE, useValue: () => Promise.reject() }];
    await studio.load('/daily');
    await studio.until(() => studio.button('Try again'));
    expect(studio.text).toContain('Check your connection.');
  });
});
