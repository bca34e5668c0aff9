import { Studio } from '../../testing/studio';
import { Table } from '../../testing/table';
import { FETCH_LIBRARY_FILE } from '../data/library/library.service';
import { DailyRecord, mergeDaily, withProgress } from '../data/daily-record';

describe('DailyComponent', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);
  const record = (): DailyRecord => studio.storage.data('daily');
  const setClock = (day: number, hour: number) =>
    jasmine.clock().mockDate(new Date(2027, 0, day, hour));
  const load = async () => {
    await studio.load('/daily');
    await studio.until(() => studio.phase && studio.phase !== 'wait');
  };
  const giveUp = async () => {
    await table.giveUp();
    studio.settle();
  };

  it('deals one board for a date, whoever plays, apart from the saved games', async () => {
    await load();
    const first = record().latest!.saved;
    expect(studio.storage.getItem('concentration.games')).toBeNull();
    studio.storage.removeItem('concentration.daily');
    studio.storage.put('lineup', { names: ['Ann', ''], match: false });
    setClock(15, 23);
    await load();
    const { deal, puzzle, link, id } = record().latest!.saved;
    expect([deal, puzzle, link.players]).toEqual([first.deal, first.puzzle, ['Ann']]);
    expect(id).not.toBe(first.id);
  });

  it('gives no second attempt, and a result that spoils nothing', async () => {
    await load();
    const { deal, puzzle } = record().latest!.saved;
    const same = (square: unknown) => JSON.stringify(square) === JSON.stringify(deal.squares[0]);
    table.play(...deal.squares.flatMap((square, index) => (same(square) ? index + 1 : [])));
    await giveUp();
    studio.storage.put('lineup', { names: ['Bob', ''], match: false });
    await load();
    expect(studio.mark('outcome')).toBe('gave-up');
    studio.press('See result');
    const { value } = studio.find<HTMLTextAreaElement>('textarea');
    expect(value).toMatch(/2027-01-15\nNot solved: 0 turns, 0 hints\n([🟨⬛]{5}\n){6}.*#\/daily$/u);
    expect(value).not.toContain(puzzle.answer);
    expect(studio.all('.grid .open').length).toBe(record().results[0].opened.length);
  });

  it('follows another tab rather than undo its moves', async () => {
    await load();
    const actions = [{ type: 'give-up' } as const];
    const ended = withProgress(record(), { ...record().latest!.saved, actions }, Date.now());
    studio.storage.put('daily', ended);
    table.tap(1);
    await studio.until(() => studio.phase === 'over');
    expect(record()).toEqual(ended);
  });

  it('carries a game past midnight, then offers today’s', async () => {
    setClock(15, 23);
    await load();
    table.play(1);
    setClock(16, 1);
    await load();
    expect(table.showing('prize')).toEqual([1]);
    await giveUp();
    studio.press('See result');
    studio.press('Play today’s puzzle');
    await studio.until(() => studio.phase === 'call');
    expect([record().results[0].date, record().latest!.date]).toEqual(['2027-01-15', '2027-01-16']);
    expect(studio.all('dialog')).toEqual([]);
  });

  it('drops a game left for over a day', async () => {
    await load();
    table.play(1);
    setClock(16, 13);
    await load();
    expect([record().latest!.date, record().results]).toEqual(['2027-01-16', []]);
  });

  it('shows an imported result in place of a game half played here', async () => {
    await load();
    table.play(1);
    const half = record();
    await giveUp();
    studio.storage.put('daily', mergeDaily(half, { ...record(), latest: null }));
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
