import { PUZZLE, dealOf } from '../../testing/deals';
import { Studio } from '../../testing/studio';
import { Table, savedGame } from '../../testing/table';

describe('a series of games', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);
  const solo = dealOf('AABBCCDDEEFFGGHHIIJJKKLLMMNNOO', 1);

  function winWithFirstPair() {
    const ids: string[] = table.saved.deal.squares.map((square) => square.prize?.id);
    const id = ids.find(Boolean)!;
    table.play(ids.indexOf(id) + 1, ids.lastIndexOf(id) + 1);
    table.guess(table.saved.puzzle.answer);
  }

  it('keeps the wording of a hint that was saved with the game', async () => {
    const actions = [{ seat: 0, type: 'hint', text: 'Category: Tests.' } as const];
    studio.storage.put('games', [savedGame(solo, {}, { actions })], 3);
    await table.open('/play?player=Ann');
    expect(studio.find('app-scorecard').textContent).toContain('Category: Tests.');
  });

  it('hints at the answer’s shape, then at a hidden clue after a match, and shows both in the result', async () => {
    await table.sit(solo);
    table.play('Hint', 'Hint');
    expect(studio.find('app-scorecard').textContent).toContain('Letters in each word: 3, 1, 6.');
    expect(studio.button('Hint')?.ariaDisabled).toBe('true');
    expect(studio.find('#hint-note').textContent).toContain('after your first match');
    table.play(21, 22, 'Hint');
    await table.open(studio.url);
    expect(studio.text).toMatch(/behind square \d+ says “(eye|lock)”/);
    expect(studio.button('Hint')?.ariaDisabled).toBe('true');
    table.guess(PUZZLE.answer);
    expect(studio.text).toContain('No misses · 28 squares still closed · 2 hints');
  });

  it('offers no hints to two players', async () => {
    await table.sit();
    expect(studio.button('Hint')).toBeUndefined();
  });

  it('gives a match to the first to two games, with the score on the stage', async () => {
    const score = () => studio.all('.match').map((stars) => stars.querySelectorAll('.won').length);
    await table.open('/play?player=Ann&player=Bob&seed=1&match=1');
    for (const expected of [
      [1, 0],
      [1, 1],
    ]) {
      winWithFirstPair();
      expect(score()).toEqual(expected);
      await table.playAgain('Next game');
    }
    winWithFirstPair();
    expect(studio.text).toMatch(/Ann won \S+ and the match!/);
    expect(score()).toEqual([2, 1]);
    expect(!!studio.button('Car round')).toBeTrue();
  });

  it('lets the celebration be skipped, even while the board is opening', async () => {
    await table.sit(solo);
    table.play(1, 2, 'Solve');
    studio.find<HTMLInputElement>('input').value = PUZZLE.answer;
    studio.press('Solve');
    await studio.until(() => studio.button('Skip'));
    studio.press('Skip');
    expect(studio.phase).toBe('over');
    expect(studio.all('app-confetti')).toEqual([]);
    studio.wait(1500);
    expect(studio.all('.spotlight')).toEqual([]);
  });

  it('logs a finished game once, however often it is reloaded', async () => {
    await table.sit();
    table.play('Pass', 13, 14);
    table.guess(PUZZLE.answer);
    await studio.until(() => studio.storage.data('log'));
    await studio.load(studio.url);
    expect(studio.storage.data('log')).toEqual([
      jasmine.objectContaining({
        winner: 1,
        closed: 28,
        players: [
          { name: 'Ann', cents: 0 },
          { name: 'Bob', cents: 200_00 },
        ],
      }),
    ]);
  });
});
