import { actionsOf } from '../../testing/deals';
import { Studio } from '../../testing/studio';
import { Table } from '../../testing/table';
import { DailyRecord, mergeDaily, withAttempt } from '../data/games/daily-record';
import { FETCH_LIBRARY_FILE } from '../data/library/library.service';

describe('DailyComponent', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);
  const record = (): DailyRecord => studio.storage.data('daily');
  const setClock = (day: number, hour: number) =>
    jasmine.clock().mockDate(new Date(2027, 0, day, hour));
  const load = async () => {
    await studio.load('/daily');
    await studio.until(
      () => studio.phase && studio.phase !== 'wait' && record().attempts[0].saved.puzzle,
    );
  };
  const giveUp = async () => {
    await table.giveUp();
    studio.settle();
  };

  it('deals one board for a date, whoever plays, apart from the saved games', async () => {
    await load();
    const first = record().attempts[0].saved;
    expect(studio.storage.getItem('concentration.games')).toBeNull();
    studio.storage.removeItem('concentration.daily');
    studio.storage.put('lineup', { names: ['Ann', ''], match: false });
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
    const { value } = studio.find<HTMLTextAreaElement>('textarea');
    expect(value).toMatch(
      /2027-01-15\nNot solved: no misses, 0 hints\n([🟨⬛]{5}\n){6}.*#\/daily$/u,
    );
    expect(value).not.toContain(puzzle!.answer);
    expect(studio.all('.grid .open').length).toBe(record().results[0].opened.length);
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
    expect(record()).toEqual(ended);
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

  it('drops a game left for over a day', async () => {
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
    expect(studio.text).toContain('January 15, 2027: not solved.');
  });

  it('says when the puzzle cannot be fetched', async () => {
    studio.providers = [{ provide: FETCH_LIBRARY_FILE, useValue: () => Promise.reject() }];
    await studio.load('/daily');
    await studio.until(() => studio.button('Try again'));
    expect(studio.text).toContain('Check your connection.');
  });
});
