import { Studio } from '../../testing/studio';
import { Table } from '../../testing/table';

describe('the home page', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);
  const boxes = () => studio.all('input.field') as HTMLInputElement[];

  async function start(button: string, ...names: string[]) {
    names.forEach((name, seat) => (boxes()[seat].value = name));
    studio.press(button);
    await studio.until(() => studio.phase === 'call');
  }

  it('starts a game in one click, with default names', async () => {
    await studio.load('/');
    await start('Two players');
    expect(table.saved.link.players).toEqual(['Player 1', 'Player 2']);
  });

  it('remembers the names, and offers to continue or start afresh', async () => {
    await studio.load('/');
    await start('Play solo', 'Ann', 'Bob');
    table.tap(4);
    await studio.load('/');
    expect(boxes().map(({ value }) => value)).toEqual(['Ann', 'Bob']);
    await start('Continue: Ann');
    expect(table.showing('prize')).toEqual([4]);
    await studio.go('/');
    await start('Play solo');
    expect(table.showing('prize')).toEqual([]);
  });

  it('offers to continue a match between its games, but not a single game that is over', async () => {
    for (const match of [undefined, true]) {
      await table.sit(undefined, { match }, match ? '&match=1' : '');
      await table.giveUp();
      await studio.go('/');
      expect(!!studio.button('Continue: Ann and Bob')).toBe(!!match);
    }
  });

  it('says why equal names will not do', async () => {
    await studio.load('/');
    boxes().forEach((box) => (box.value = 'Ann'));
    studio.press('Two players');
    expect(studio.find('[role="alert"]').textContent).toContain('different names');
  });
});
