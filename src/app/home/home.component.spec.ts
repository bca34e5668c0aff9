import { range } from '../../engine/numbers';
import { Move, TIDY, actionsOf, dealOf } from '../../testing/deals';
import { Studio } from '../../testing/studio';
import { Table, savedGame } from '../../testing/table';
import { SavedGame } from '../data/games/saved-game';

describe('the home page', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);
  const boxes = () => studio.all('input.field') as HTMLInputElement[];

  async function choosePlayers() {
    studio.press('Players');
    await studio.until(() => boxes().length);
  }

  async function start(button: string, ...names: string[]) {
    if (!studio.button(button)) await choosePlayers();
    names.forEach((name, seat) => (boxes()[seat].value = name));
    studio.press(button);
    await studio.until(() => studio.phase === 'call');
  }

  it('starts a game in one click, with default names', async () => {
    await studio.load('/');
    await start('Play');
    expect(table.saved.link.players).toEqual(['Player 1', 'Player 2']);
  });

  it('remembers the names, and offers to continue', async () => {
    await studio.load('/');
    await start('Play solo', 'Ann', 'Bob');
    table.tap(4);
    await studio.load('/');
    await choosePlayers();
    expect(boxes().map(({ value }) => value)).toEqual(['Ann', 'Bob']);
    await start('Continue: Ann 0 of 30 open');
    expect(table.showing('prize')).toEqual([4]);
  });

  it('plays again with the last line-up, and says who that is', async () => {
    await studio.load('/');
    await start('Play solo', 'Ann', 'Bob');
    await table.giveUp();
    await studio.load('/');
    expect(studio.find('#lineup').textContent).toBe('Ann, solo');
    await start('Play');
    expect(table.saved.link.players).toEqual(['Ann']);
  });

  it('tells long names apart under Play', async () => {
    const seats = [4, 5].map((room) => ({ name: `The Mighty Owls of Room ${room}` }));
    studio.storage.put('lineup', { seats, match: false }, 2);
    await studio.load('/');
    expect(studio.find('#lineup').textContent).toBe('The Migh… 4 against The Migh… 5');
  });

  it('offers the guided game on a first visit only', async () => {
    await studio.load('/');
    expect(studio.text).toContain('Learn by playing');
    await start('Play');
    await studio.go('/');
    expect(studio.text).not.toContain('Learn by playing');
  });

  describe('starts with an opening', () => {
    const opening = () => studio.page.querySelector('app-opening');
    beforeEach(async () => {
      await studio.load('/');
      await start('Two players', 'Ann', 'Bob');
      await table.arrived();
    });

    it('that names the players and the category, and is over in four seconds', () => {
      expect(opening()?.textContent).toContain('AnnBob');
      expect(opening()?.textContent).toContain(table.saved.puzzle.category);
      studio.wait(4000);
      expect(opening()).toBeNull();
    });

    it('that a key skips', () => {
      studio.key('x');
      expect(opening()).toBeNull();
    });

    it('that a reload does not repeat', async () => {
      await studio.load(studio.url);
      expect(opening()).toBeNull();
    });
  });

  const offers = () => studio.all('.resume').map(({ textContent }) => textContent.trim());

  it('offers a game that only memory holds', async () => {
    spyOn(studio.storage, 'setItem').and.throwError('full');
    await studio.load('/');
    await start('Play solo', 'Ann');
    await studio.go('/');
    expect(offers()).toEqual(['Continue: Ann 0 of 30 open']);
  });

  const deal = dealOf(TIDY);
  const played = (link: object, moves: Move[], more: Partial<SavedGame> = {}) =>
    savedGame(deal, link, {
      id: JSON.stringify(link),
      actions: actionsOf(deal, ...moves),
      ...more,
    });
  const oneWinEach = [0, 1].map(() => ({ gamesWon: 1, winnings: 100, matchWins: 1 }));
  const DRAW = [...range(26).map((index) => index + 5), 3, 4, 1, 2, 'pass', 'pass'];

  async function visitWith(...games: unknown[]) {
    studio.storage.put('games', games, 2);
    await studio.load('/');
  }

  const leftBehind: [string, SavedGame, string][] = [
    ['a game', played({}, [11, 12]), '2 of 30 open'],
    ['a series after a win', played({}, [11, 12, 'right']), '1–0 after game 1'],
    ['a series after a draw', played({}, DRAW), '0–0 after game 1'],
    ['a match between games', played({ match: true }, ['give-up']), '0–0 after game 1'],
    [
      'a car round',
      played({ match: true }, [11, 12, 'right'], { tallies: oneWinEach }),
      'Car round for Ann',
    ],
  ];
  for (const [what, game, standing] of leftBehind) {
    it(`offers ${what}, and asks before a new game replaces it`, async () => {
      studio.storage.put('lineup', { names: ['Ann', 'Bob'], match: !!game.link.match });
      await visitWith(game);
      expect(offers()).toEqual([jasmine.stringContaining(standing)]);
      studio.press('Play');
      expect(studio.find('dialog').textContent).toContain(standing);
      expect(table.saved.id).toBe(game.id);
      await start('Start a new game');
      expect(table.saved.actions).toEqual([]);
    });
  }

  it('continues the old game if that is the answer', async () => {
    await visitWith(played({}, [11]));
    await choosePlayers();
    boxes().forEach((box, seat) => (box.value = ['Ann', 'Bob'][seat]));
    studio.press('Two players');
    await start('Continue that game');
    expect(table.showing('prize')).toEqual([11]);
  });

  it('offers nothing for a lone game given up', async () => {
    await visitWith(played({}, ['give-up']));
    expect(offers()).toEqual([]);
  });

  it('offers every unfinished game, each told apart, and drops none for a new one', async () => {
    const links = [
      {},
      { match: true },
      { computers: [null, 'easy'] },
      { computers: [null, 'fair'] },
      { puzzle: '7' },
      { shared: 'a' },
      { shared: 'b' },
      { seed: '1' },
      { seed: '2' },
    ];
    await visitWith(...links.map((link) => played(link, [11])));
    await start('Play solo');
    await studio.go('/');
    expect(new Set(offers()).size).toBe(links.length + 1);
  });

  it('keeps only the latest of the games that have nothing left', async () => {
    await visitWith(...range(12).map((seed) => played({ seed: `${seed}` }, ['give-up'])));
    await start('Play solo');
    expect(studio.storage.data('games').length).toBe(9);
  });

  it('loses only the damaged one of eight games, and keeps its text', async () => {
    const games: object[] = range(8).map((seed) => played({ seed: `${seed}` }, [11]));
    const damaged = (games[3] = { ...games[3], actions: [{ seat: 0, type: 'call', square: 99 }] });
    await visitWith(...games);
    expect(offers().length).toBe(7);
    await start('Play solo');
    expect(JSON.parse(studio.storage.getItem('concentration.games')!).setAside).toEqual([damaged]);
  });

  it('discards a game only after asking', async () => {
    await visitWith(played({}, [11]));
    studio.click('[title="Discard"]');
    expect(offers().length).toBe(1);
    studio.press('Yes, discard');
    expect(offers()).toEqual([]);
  });

  it('says why equal names will not do', async () => {
    await studio.load('/');
    await choosePlayers();
    boxes().forEach((box) => (box.value = 'Ann'));
    studio.press('Two players');
    expect(studio.find('[role="alert"]').textContent).toContain('different names');
  });
});
