import { TestBed } from '@angular/core/testing';
import { CARS, Car } from '../../../engine/rounds/car/car-round';
import { dealBoard, openingTerms } from '../../../engine/rounds/wall/deal';
import { suitsDoublePlay } from '../../../engine/rounds/double-play/double-play';
import { RULES_1973 } from '../../../engine/rounds/wall/rulesets/ruleset-1973';
import { FRESH_TALLY } from '../../../engine/show/standings';
import { seededRandom } from '../../../engine/random';
import { Puzzle } from '../../../engine/rebus/puzzle';
import { lookUp, numberOnStage, openCard, takeCard } from '../../../testing/answer-card';
import { boardOf } from '../../../testing/board';
import { actionsOf } from '../../../testing/deals';
import { Studio } from '../../../testing/studio';
import { Table, savedGame } from '../../../testing/table';
import { SavedGame } from '../../data/games/saved-game';
import { FETCH_LIBRARY_FILE, LibraryService } from '../../data/library/library.service';
import { DoublePlayPuzzlesService } from '../../live-game/double-play-puzzles.service';

const LINK = '/double-play?player=Ann&player=Bob&rules=1973&match=1';

/** Bob wins the match, with $7 from before. */
function wonMatch(link: object = {}, more: Partial<SavedGame> = {}): SavedGame {
  const table = { ...openingTerms(2, RULES_1973), first: 1 };
  const deal = dealBoard(table, seededRandom('test'), []);
  const tallies = [FRESH_TALLY, { gamesWon: 1, winnings: 700, matchWins: 1 }];
  const actions = actionsOf(deal, ...boardOf(deal).prizes[0].squares, 'right');
  const game = { gamesBefore: 1, tallies, actions, ...more };
  return savedGame(deal, { rules: '1973', match: true, ...link }, game);
}

describe('Double Play', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);

  async function arrive(game = wonMatch(), query = '') {
    studio.storage.put('games', [game], 3);
    await studio.load(LINK + query);
  }

  async function start(game?: SavedGame, query?: string) {
    await arrive(game, query);
    studio.press('Start');
    const { puzzles, car } = studio.storage.data('double-play')[0].round;
    const [first, second] = puzzles.map(({ answer }: Puzzle) => answer) as string[];
    return { first, second, car: CARS[car as Car] };
  }

  function answer(text: string) {
    studio.find<HTMLInputElement>('[aria-label="Your answer"]').value = text;
    studio.press('Solve');
  }

  const seconds = () => Number(studio.mark('seconds'));
  const rebusShows = () => studio.all('[data-rebus]').length > 0;
  const answers = () => studio.all('[data-answer]').map(({ textContent }) => textContent);
  const bonus = () => table.saved.tallies[1].winnings - 700;

  it('turns away players who have won no match', async () => {
    await arrive(wonMatch({}, { tallies: [FRESH_TALLY, FRESH_TALLY] }));
    expect(studio.text).toContain('these players have one to finish');
  });

  it('is not to be swapped for the car round', async () => {
    await arrive();
    await studio.go(LINK.replace('double-play', 'car'));
    expect(studio.text).toContain('not the bonus round of this match’s rules');
  });

  it('holds the clock and the rebus until Start', async () => {
    await arrive();
    studio.wait(60_000);
    expect(studio.phase).toBe('ready');
    expect(seconds()).toBe(10);
    expect(rebusShows()).toBeFalse();
  });

  it('stops the clock and covers the rebus until a wrong answer', async () => {
    await start();
    studio.wait(3000);
    studio.press('Solve');
    studio.wait(60_000);
    expect(rebusShows()).toBeFalse();
    expect(document.activeElement).toBe(studio.find('[aria-label="Your answer"]'));
    answer('no idea');
    studio.wait(1000);
    expect(rebusShows()).toBeTrue();
    expect(seconds()).toBe(6);
    expect(document.activeElement).toBe(studio.button('Solve')!);
  });

  it('gives a close answer one more try', async () => {
    await start();
    const stored = studio.storage.data('double-play');
    stored[0].round.puzzles[0].answer = 'Walking on thin ice';
    studio.storage.put('double-play', stored);
    await studio.load(LINK);
    studio.press('Resume');
    table.guess('Walking on thin rope');
    expect(studio.text).toContain('So close!');
    answer('walking on thin ice');
    expect(studio.text).toContain('Right, for $100!');
  });

  it('pays $100 and the car once, and carries them into the next match', async () => {
    const { first, second, car } = await start();
    table.guess(first);
    table.guess(second);
    expect(studio.all('app-confetti').length).toBe(1);
    await studio.load(LINK);
    expect(studio.mark('outcome')).toBe('won');
    expect(answers()).toEqual([first, second]);
    expect(bonus()).toBe(100_00 + car.cents);
    expect(studio.storage.data('log')[0].carCents).toBe(car.cents);
    const { cents } = studio.storage.data('log')[0].players[1];
    studio.press('Play again');
    await studio.until(() => studio.url.startsWith('/play'));
    expect(table.saved.tallies[1]).toEqual({ gamesWon: 2, winnings: 700 + cents, matchWins: 0 });
  });

  it('keeps the $100 when time runs out, shows both answers, and is offered no more', async () => {
    const { first, second } = await start();
    studio.wait(4000);
    table.guess(first);
    expect(seconds()).toBe(6);
    studio.wait(8000);
    expect(studio.mark('outcome')).toBe('lost');
    expect(answers()).toEqual([first, second]);
    expect(bonus()).toBe(100_00);
    await studio.go('/');
    expect(studio.find('.resume').textContent).not.toContain('Double Play');
  });

  it('pays for a finished round that came from a backup without its game', async () => {
    table.guess((await start()).first);
    studio.wait(11_000);
    await arrive();
    expect(bonus()).toBe(100_00);
  });

  it('gives no second attempt when the first has been lost from storage', async () => {
    await arrive(wonMatch({}, { bonusPlayed: true }));
    expect(studio.text).toContain('Double Play has been played');
  });

  it('resumes after a reload with the same rebus and time', async () => {
    await start();
    const { src } = studio.find<HTMLImageElement>('[data-rebus]');
    studio.wait(4000);
    await studio.load(LINK);
    studio.wait(60_000);
    expect(rebusShows()).toBeFalse();
    studio.press('Resume');
    expect(seconds()).toBe(6);
    expect(studio.find<HTMLImageElement>('[data-rebus]').src).toBe(src);
  });

  it('pauses and covers the rebus when the stage goes out of view', async () => {
    await start();
    studio.wait(2000);
    studio.visible.next(false);
    studio.wait(60_000);
    expect(rebusShows()).toBeFalse();
    studio.visible.next(true);
    studio.press('Resume');
    expect(seconds()).toBe(8);
  });

  it('follows another tab, and leaves the paying to it', async () => {
    await start();
    const [{ id, round }] = studio.storage.data('double-play');
    const fromOtherTab = (change: object) =>
      studio.fromOtherTab('double-play', [{ id, round: { ...round, ...change } }], 1);
    fromOtherTab({ timeLeft: 3000 });
    studio.wait(5000);
    expect(studio.phase).toBe('paused');
    expect(seconds()).toBe(3);
    fromOtherTab({ solved: 2, phase: 'over' });
    expect(studio.mark('outcome')).toBe('won');
    expect(bonus()).toBe(0);
  });

  it('takes up the puzzles that another tab started with', async () => {
    await start();
    const stored = studio.storage.data('double-play');
    studio.storage.put('double-play', []);
    await arrive();
    Object.assign(stored[0].round, { phase: 'over' });
    studio.fromOtherTab('double-play', stored, 1);
    await studio.until(() => studio.phase === 'over');
    expect(answers()).toEqual(stored[0].round.puzzles.map((one: Puzzle) => one.answer));
  });

  it('remembers that the clock is off, and can then be given up', async () => {
    await arrive();
    studio.click('input[value="off"]');
    await start();
    studio.wait(600_000);
    expect(rebusShows()).toBeTrue();
    await table.giveUp();
    studio.settle();
    expect(studio.mark('outcome')).toBe('lost');
  });

  it('names a failed fetch, and tries again', async () => {
    let online = false;
    const useValue = async (path: string) =>
      online ? (await fetch(`library/${path}`)).text() : Promise.reject(new Error('offline'));
    studio.providers = [{ provide: FETCH_LIBRARY_FILE, useValue }];
    await arrive();
    expect(studio.text).toContain('could not be fetched');
    online = true;
    studio.press('Try again');
    await studio.until(() => studio.phase === 'ready');
  });

  describe('with a host', () => {
    const startHosted = () => start(wonMatch({ host: true }), '&host=1');

    it('takes the host’s verdicts, by button or by key', async () => {
      await startHosted();
      studio.press('Solve');
      expect(studio.all('[aria-label="Your answer"]')).toEqual([]);
      studio.press('Wrong');
      expect(rebusShows()).toBeTrue();
      table.play('Solve', 'Right');
      studio.key('PageDown');
      studio.key('r');
      expect(studio.mark('outcome')).toBe('won');
    });

    it('numbers both puzzles for the card of the match, through a reload before Start', async () => {
      const game = wonMatch({ host: true });
      studio.storage.put('games', [game], 3);
      await table.open(`${LINK.replace('double-play', 'play')}&host=1`);
      studio.key('a');
      const card = takeCard(studio);
      await studio.load(`${LINK}&host=1`);
      const numbers = [numberOnStage(studio)];
      const { first, second } = await startHosted();
      table.play('Solve', 'Right');
      numbers.push(numberOnStage(studio));
      await openCard(studio, card);
      expect(await lookUp(studio, numbers[0])).toEqual([first]);
      expect(await lookUp(studio, numbers[1])).toEqual([second]);
    });

    it('shows no code until the host has been told to hide the screen', async () => {
      await arrive(wonMatch({ host: true }), '&host=1');
      studio.press('Answer card');
      expect(studio.all('img[alt*="QR"]')).toEqual([]);
    });

    it('takes a double tap on Solve as one press, and not as a Peek', async () => {
      const { first } = await startHosted();
      studio.press('Solve');
      const peek = studio.button('Peek')!.getBoundingClientRect();
      studio.press('Wrong');
      const tap = studio.aimAt(studio.button('Solve')!, peek);
      tap();
      expect(studio.button('Peek')).toBeDefined();
      tap(['pointerdown']);
      studio.wait(5000);
      expect(studio.text).not.toContain(first);
    });

    it('gives no verdict when the clicker’s Forward bounces', async () => {
      await startHosted();
      studio.key('PageDown');
      studio.key('PageDown');
      expect(studio.button('Right')).toBeDefined();
    });

    it('takes the host’s keys while a clock’s radio button has the focus', async () => {
      await arrive(wonMatch({ host: true }), '&host=1');
      studio.find('input[type="radio"]').focus();
      studio.key('g');
      expect(studio.phase).toBe('call');
    });

    it('keeps a clock that is chosen before Start', async () => {
      await arrive(wonMatch({ host: true }), '&host=1');
      studio
        .all('label')
        .find(({ textContent }) => textContent.includes('Double'))!
        .click();
      studio.press('Start');
      expect(seconds()).toBe(20);
    });

    it('lets Undo reopen the match until Start', async () => {
      await arrive(wonMatch({ host: true }), '&host=1');
      await table.open(`${LINK.replace('double-play', 'play')}&host=1`);
      table.play('Undo');
      expect(studio.phase).toBe('call');
    });

    it('lets the match stand after Start', async () => {
      await startHosted();
      await table.open(`${LINK.replace('double-play', 'play')}&host=1`);
      table.play('Undo');
      expect(studio.text).toContain('The bonus round has begun, so this game stands.');
    });

    it('shows the answer only while Peek is held', async () => {
      const { first } = await startHosted();
      studio.press('Solve');
      const textAfter = (type: string) => {
        studio.button('Peek')!.dispatchEvent(new PointerEvent(type));
        studio.wait(1000);
        return studio.text;
      };
      expect(textAfter('pointerdown')).toContain(first);
      expect(textAfter('pointerup')).not.toContain(first);
    });
  });

  describe('picks puzzles', () => {
    const pick = (game = wonMatch()) => TestBed.inject(DoublePlayPuzzlesService).pick(game);
    const idsOf = (puzzles: readonly Puzzle[]) => puzzles.map(({ id }) => id).sort();

    async function suitable() {
      await studio.load('/');
      const library = TestBed.inject(LibraryService);
      const ids = (await library.catalogue()).flatMap(({ id, retired }) => (retired ? [] : id));
      return (await Promise.all(ids.map((id) => library.puzzle(id)))).filter(suitsDoublePlay);
    }

    it('that suit it, unseen first, and never the one just played', async () => {
      const [played, one, two, ...others] = await suitable();
      studio.fromOtherTab('seen', idsOf(others), 1);
      expect(idsOf(await pick(wonMatch({}, { puzzle: played })))).toEqual(idsOf([one, two]));
    });

    it('from the chosen categories', async () => {
      const all = new Set((await suitable()).map(({ category }) => category));
      const skippedCategories = [...all].filter((category) => category !== 'Places');
      const choice = { skippedCategories, skippedDifficulties: ['easy'], childrenOnly: false };
      studio.fromOtherTab('choice', choice, 1);
      expect((await pick()).map(({ category }) => category)).toEqual(['Places', 'Places']);
    });

    it('by a link’s seed, whatever has been seen', async () => {
      await studio.load('/');
      const ids = idsOf(await pick(wonMatch({ seed: '7' })));
      studio.fromOtherTab('seen', ids, 1);
      expect(idsOf(await pick(wonMatch({ seed: '7' })))).toEqual(ids);
      expect(idsOf(await pick(wonMatch({ seed: '8' })))).not.toEqual(ids);
    });
  });
});
