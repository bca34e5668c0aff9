import { Studio } from '../../../testing/studio';
import { Table } from '../../../testing/table';
import { Workbench } from '../../../testing/workbench';

describe('choosing a game', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);
  const bench = new Workbench(studio);
  const names = () => studio.all('app-seats input').map((box) => (box as HTMLInputElement).value);

  async function choose(open = () => studio.press('Players')) {
    open();
    await studio.until(() => studio.all('dialog[open] form').length);
  }
  function tick(label: string) {
    studio
      .all('label')
      .find(({ textContent }) => textContent.includes(label))!
      .click();
    studio.wait(0);
  }
  async function start(button: string) {
    studio.press(button);
    await studio.until(() => studio.phase);
    await table.arrived();
  }

  beforeEach(async () => {
    bench.shelve({ answer: 'Bee', rebus: '[bee]', category: '', accepted: [] });
    await studio.load('/');
  });

  describe('for two teams and two computers under the 1987 rules', () => {
    beforeEach(async () => {
      await choose();
      tick('1987 rules');
      studio.press('Add a player');
      studio.press('Add a player');
      bench.type('Player 2', 'Owls');
      bench.type('Player 3', 'Foxes');
      bench.type('Seat 1', 'easy');
      bench.type('Seat 4', 'expert');
      tick('Match');
      tick('With a host');
      await start('Four players');
    });

    it('starts that game', () => {
      expect(table.saved.link).toEqual({
        players: ['Computer 1', 'Owls', 'Foxes', 'Computer 4'],
        computers: ['easy', null, null, 'expert'],
        rules: '1987',
        match: true,
        host: true,
      });
    });

    it('leaves no dialog over the stage', () => {
      expect(studio.all('app-players-dialog')).toEqual([]);
    });

    it('says so under Play, and finds the game from there', async () => {
      await studio.load('/');
      expect(studio.find('#lineup').textContent).toBe('Owls, Foxes and 2 computers');
      expect(studio.find('#terms').textContent).toBe('1987 rules · Match · Host');
      expect(studio.find('.resume').textContent).toContain(
        '1987 rules · Match · With a host · Computers: easy, expert · 0 of 25 open',
      );
      studio.press('Play');
      expect(studio.button('Continue that game')).toBeDefined();
    });
  });

  describe('half filled in, after a reload', () => {
    beforeEach(async () => {
      await choose();
      studio.press('Add a player');
      bench.type('Player 1', 'Ann');
      bench.type('Player 3', 'Fox');
      bench.type('Opponent', 'fair');
      tick('1973 rules');
      tick('Match');
      await studio.load('/');
    });

    it('has its names', async () => {
      await choose();
      expect(names()).toEqual(['Ann', '', 'Fox']);
    });

    it('has its computer', () =>
      expect(studio.find('#lineup').textContent).toContain('the fair computer'));

    it('has its rules', () => expect(studio.find('#terms').textContent).toBe('1973 rules · Match'));
  });

  it('names the bonus round of the rules', async () => {
    await choose();
    expect(studio.text).toContain('Match: first to two, then the car round');
    tick('1973 rules');
    expect(studio.text).toContain('Match: first to two, then Double Play');
  });

  it('moves the others up when a player leaves, and remembers who it was', async () => {
    await choose();
    studio.press('Add a player');
    ['Ann', 'Bob', 'Cy'].forEach((name, seat) => bench.type(`Player ${seat + 1}`, name));
    studio.press('Remove seat 1');
    expect(names()).toEqual(['Bob', 'Cy']);
    expect(document.activeElement).toBe(studio.button('Add a player')!);
    studio.press('Add a player');
    expect(names()).toEqual(['Bob', 'Cy', 'Ann']);
  });

  it('keeps the last seat', async () => {
    await choose();
    studio.press('Remove seat 2');
    expect(studio.button('Remove seat 1')).toBeUndefined();
    await start('Play solo');
    expect(table.saved.link.players).toEqual(['Player 1']);
  });

  it('gives a name back when the computer leaves its seat', async () => {
    await choose();
    bench.type('Player 2', 'Bob');
    bench.type('Opponent', 'fair');
    expect(studio.find<HTMLInputElement>('[data-name-of="1"] input').disabled).toBeTrue();
    bench.type('Opponent', '');
    expect(names()).toEqual(['', 'Bob']);
  });

  it('asks for a person', async () => {
    await choose();
    for (const seat of ['Seat 1', 'Opponent']) bench.type(seat, 'easy');
    studio.press('Play computer');
    expect(studio.find('form [role="alert"]').textContent).toBe(
      'At least one seat needs a person.',
    );
  });

  it('opens once for two presses', async () => {
    studio.press('Players');
    await choose();
    expect(studio.all('dialog').length).toBe(1);
  });

  it('starts a pack for three under the 1973 rules', async () => {
    await choose(() => studio.click('[aria-label="Your packs"] button'));
    tick('1973 rules');
    studio.press('Add a player');
    await start('Three players');
    expect(table.saved.link).toEqual({
      players: ['Player 1', 'Player 2', 'Player 3'],
      rules: '1973',
      pack: 'a',
      ordered: true,
    });
  });
});
