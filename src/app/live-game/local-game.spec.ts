import { TestBed } from '@angular/core/testing';
import { CatalogueEntry } from '../../engine/library/catalogue';
import { range } from '../../engine/numbers';
import { PuzzleService } from './puzzle.service';
import { boardOf } from '../../testing/board';
import { Move, TIDY, actionsOf, dealOf, progress } from '../../testing/deals';
import { THREE_SEATS, withRuleset } from '../../testing/rulesets';
import { Studio } from '../../testing/studio';
import { Table, savedGame } from '../../testing/table';
import { stateOf } from '../data/games/saved-game';
import { FETCH_LIBRARY_FILE } from '../data/library/library.service';

describe('a local game', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);
  const deal = dealOf(TIDY);
  const elsewhere = (...moves: Move[]) => [{ ...table.saved, actions: actionsOf(deal, ...moves) }];

  describe('in two tabs', () => {
    beforeEach(() => table.sit());

    it('shows the other tab’s moves, and goes on from them', () => {
      studio.fromOtherTab('games', elsewhere(11, 12, 13, 14, 15, 16), 2);
      expect(table.rack(0)).toEqual(['A×1', 'B×1', 'C×1']);
      table.tap(17);
      expect(table.saved.actions.length).toBe(7);
    });

    it('plays a single move out, as if it had been made here', () => {
      studio.fromOtherTab('games', elsewhere(11), 2);
      studio.fromOtherTab('games', elsewhere(11, 13), 2);
      expect(table.showing('prize')).toEqual([11, 13]);
      studio.settle();
      expect(studio.mark('turn')).toBe('1');
    });

    it('never winds the save back, even with no word from the other tab', () => {
      studio.storage.put('games', elsewhere(11, 12, 13, 14, 15, 16), 2);
      table.tap(30);
      expect(table.saved.actions.length).toBe(6);
      expect(table.showing('puzzle')).toEqual([11, 12, 13, 14, 15, 16]);
    });

    it('follows it into the next game', async () => {
      await table.giveUp();
      studio.fromOtherTab('games', [{ ...elsewhere(7)[0], id: 'next', gamesBefore: 1 }], 2);
      studio.wait(2000);
      expect(table.showing('prize')).toEqual([7]);
    });
  });

  describe('while the library is slow', () => {
    let release: () => void;
    const LINK = '/play?player=Ann&seed=1';

    beforeEach(async () => {
      const released = new Promise<void>((resolve) => (release = resolve));
      const fetchFile = async (path: string) =>
        released.then(async () => (await fetch(`library/${path}`)).text());
      studio.providers = [{ provide: FETCH_LIBRARY_FILE, useValue: fetchFile }];
      await studio.load(LINK);
      table.play(...boardOf(table.saved.deal).prizes[0].squares);
    });

    it('takes calls and saves them, and shows the pieces when they arrive', async () => {
      await studio.load(LINK);
      expect(table.rack(0).length).toBe(1);
      expect(studio.button('Solve')!.ariaDisabled).toBe('true');
      release();
      await table.arrived();
      expect(studio.find('[data-face="puzzle"]').ariaLabel).toMatch(/^Square \d+: \w/);
      table.guess(table.saved.puzzle.answer);
      expect(studio.mark('outcome')).toBe('won');
    });

    it('shows the answer of a game given up, and logs it, when the puzzle arrives', async () => {
      await table.giveUp();
      studio.wait(5000);
      release();
      await table.arrived();
      expect(studio.find('[data-answer]').textContent).toBe(table.saved.puzzle.answer);
      expect(studio.storage.data('log').length).toBe(1);
    });
  });

  describe('and its judge', () => {
    let asked: number;
    let fetchWords: () => Promise<unknown>;
    const words = async () => (await fetch('library/words.json')).text();
    const lastAction = () => table.saved.actions.at(-1);

    beforeEach(async () => {
      asked = 0;
      fetchWords = words;
      const fetchFile = async (path: string) => {
        if (path !== 'words.json') return (await fetch(`library/${path}`)).text();
        asked++;
        return fetchWords();
      };
      studio.providers = [{ provide: FETCH_LIBRARY_FILE, useValue: fetchFile }];
      studio.storage.put('games', [savedGame(deal)], 2);
      await studio.load('/play?player=Ann&player=Bob', () => studio.storage.data('seen'));
    });

    it('sends for the judge at the first call, and only once', () => {
      expect(asked).toBe(0);
      table.play(11);
      expect(asked).toBe(1);
      table.play(12);
      expect(asked).toBe(1);
    });

    it('keeps a guess until the judge arrives, and lets no call forfeit it', async () => {
      let release!: () => void;
      fetchWords = () => new Promise<void>((resolve) => (release = resolve)).then(words);
      table.play(11, 12);
      table.guess('its for oclock');
      table.play(13);
      expect(table.saved.actions.length).toBe(2);
      release();
      await studio.until(() => lastAction().type === 'guess');
      expect(lastAction().right).toBeTrue();
    });

    it('offers Try again only once a guess needs a judge that failed, and keeps the guess', async () => {
      fetchWords = () => Promise.reject(new Error('offline'));
      table.play(11, 12);
      await studio.until(() => true);
      expect(studio.button('Try again')).toBeUndefined();
      table.guess('its for oclock');
      await studio.until(() => studio.button('Try again'));
      expect(studio.text).toContain('The judge could not be fetched');
      fetchWords = words;
      studio.press('Try again');
      await studio.until(() => lastAction().type === 'guess');
      expect(lastAction().right).toBeTrue();
    });

    it('drops a waiting guess if another tab has moved on', async () => {
      table.play(11, 12);
      table.guess('its for oclock');
      studio.fromOtherTab('games', elsewhere(11, 12, 13, 14), 2);
      await table.arrived();
      expect(table.saved.actions.length).toBe(4);
    });

    it('says that a guess was close, and keeps the second try through a reload', async () => {
      await table.arrived();
      table.play(11, 12);
      table.guess('It’s 5 o’clock');
      expect(studio.text).toContain('So close!');
      await table.open(studio.url);
      table.guess('It’s 6 o’clock');
      expect(studio.text).toContain('that’s not it');
    });
  });

  it('resumes from an old link that ends in a name with a stop', async () => {
    const game = savedGame(deal, { players: ['Ann', 'Bob Jr.'] }, { actions: actionsOf(deal, 4) });
    studio.storage.put('games', [game], 2);
    await studio.load('/play?player=Ann&player=Bob%20Jr.');
    expect(table.showing('prize')).toEqual([4]);
    expect(studio.text).toContain('Bob Jr.');
  });

  it('deals a children’s puzzle though the rest of the choice has none', async () => {
    const catalogue: CatalogueEntry[] = await (await fetch('library/catalogue.json')).json();
    const skippedCategories = catalogue.map(({ category }) => category);
    const forChildren = catalogue.filter((entry) => entry.forChildren).map(({ id }) => id);
    studio.storage.put('choice', {
      skippedCategories,
      skippedDifficulties: [],
      childrenOnly: true,
    });
    studio.storage.put('seen', forChildren);
    await table.open('/play?player=Ann');
    expect(forChildren).toContain(table.saved.puzzle.id);
  });

  it('deals no retired puzzle, with or without a seed, but opens one by its link', async () => {
    const catalogue: CatalogueEntry[] = await (await fetch('library/catalogue.json')).json();
    const retired = catalogue.filter((entry) => entry.retired).map(({ id }) => id);
    studio.storage.put(
      'seen',
      catalogue.flatMap(({ id, retired }) => (retired ? [] : id)),
    );
    await table.open(`/play?player=Ann&puzzle=${retired[0]}`);
    expect(table.saved.puzzle.id).toBe(retired[0]);

    const dealt = async (link: object, gamesBefore: number) =>
      (
        await TestBed.inject(PuzzleService).pickPuzzle({
          ...table.saved,
          link: { players: ['Ann'], ...link },
          gamesBefore,
        })
      ).id;
    const seeded = await Promise.all(range(100).map((game) => dealt({ seed: '9' }, game)));
    const unseeded = await Promise.all(range(30).map(() => dealt({}, 0)));
    expect(new Set(seeded).size).toBe(100);
    expect([...seeded, ...unseeded].filter((id) => retired.includes(id))).toEqual([]);
  });

  describe('under a ruleset with another shape and three seats', () => {
    withRuleset(THREE_SEATS);

    it('plays to its end on the stage, with a reload on the way', async () => {
      await table.open('/play?player=Ann&player=Bob&player=Cy&rules=three&seed=5');
      const box = (square: number) =>
        studio.find(`[data-square="${square}"]`).getBoundingClientRect();
      expect(studio.mark('rules')).toBe('three');
      expect(studio.all('[data-square]').length).toBe(21);
      expect(box(7).top).toBe(box(1).top);
      expect(box(8).left).toBe(box(1).left);
      studio.find('[data-square="1"]').focus();
      studio.key('ArrowDown');
      expect(document.activeElement).toBe(studio.find('[data-square="8"]'));

      const { prizes, take, forfeit } = boardOf(table.saved.deal);
      const [anns, bobs] = prizes.map(({ name }) => name);
      table.play(...prizes[0].squares, 'Pass', ...prizes[1].squares, 'Pass', ...take);
      expect(studio.all('[data-prize] button').map(({ ariaLabel }) => ariaLabel)).toEqual([
        `Take ${anns}`,
        `Take ${bobs}`,
      ]);
      table.play(`Take ${bobs}`, ...forfeit);
      await table.open(studio.url);
      table.play(`Forfeit ${bobs}`, 'Give to Ann');
      await studio.until(() => table.rack(2).length === 0);
      expect([0, 1, 2].map((seat) => table.rack(seat))).toEqual([
        [`${anns}×1`, `${bobs}×1`],
        [],
        [],
      ]);

      while (studio.phase === 'call') {
        const intent = progress(stateOf(table.saved), '');
        table.play((intent as { square: number }).square);
      }
      table.play('Pass', 'Pass');
      table.guess(table.saved.puzzle.answer);
      expect(studio.mark('outcome')).toBe('won');
      expect(studio.text).toContain('Bob won');
      await table.playAgain();
      expect(table.showing('number').length).toBe(21);
      expect(studio.mark('turn')).toBe('1');
    });
  });
});
