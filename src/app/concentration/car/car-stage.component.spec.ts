import { CARS, Car } from '../../../engine/rounds/car/cars';
import { FRESH_TALLY } from '../../../engine/show/standings';
import { carRound } from '../../../testing/bonus-rounds';
import { TIDY, actionsOf, dealOf } from '../../../testing/deals';
import { TestApp } from '../../../testing/test-app';
import { TestWall, savedGame } from '../../../testing/test-wall';

const LINK = '/car?player=Ann&player=Bob&match=1';

describe('the car round', () => {
  const app = TestApp.forEachSpec();
  const wall = new TestWall(app);

  /** Bob wins a game, with a $100 prize on his rack. */
  async function arrive(id = 'first', matchWins = 1, url = LINK) {
    const deal = { ...dealOf(TIDY), first: 1 };
    const tallies = [FRESH_TALLY, { gamesWon: 1, winnings: 700, matchWins }];
    const actions = actionsOf(deal, 11, 12, 'right');
    const link = { match: true, ...(url.includes('host=1') && { host: true }) };
    const won = savedGame(deal, link, { id, gamesBefore: 1, tallies, actions });
    app.storage.put('games', [won], 2);
    await app.load(url);
  }

  async function start(id?: string) {
    await arrive(id);
    app.press('Start');
    const deal: Car[] = wall.saved.bonus.deal.cars;
    const pairs = [...new Set(deal)]
      .map((car) => [deal.indexOf(car) + 1, deal.lastIndexOf(car) + 1])
      .filter(([one, other]) => one !== other);
    return { pairs, carAt: (square: number) => CARS[deal[square - 1]] };
  }

  const seconds = () => Number(app.mark('seconds'));

  it('turns away players who have won no match', async () => {
    await arrive('first', 0);
    expect(app.text).toContain('No car round is due');
    await app.load('/car');
    expect(app.text).toContain('names no players');
  });

  it('leads back to the game once the players have moved on', async () => {
    await arrive('first', 0);
    app
      .all('a')
      .find(({ textContent }) => textContent === 'Back to the game')!
      .click();
    await app.until(() => app.button('Next game'));
    expect(app.url).toContain('/play?player=Ann&player=Bob');
  });

  it('is offered by the stage and by Home until it has been played', async () => {
    await arrive('first', 1, '/');
    expect(app.find('.resume').textContent).toContain('Car round for Bob');
    await app.go(LINK.replace('car', 'play'));
    expect(app.button('Car round')).toBeDefined();
    await start();
    app.wait(50_000);
    await app.go(LINK.replace('car', 'play'));
    expect(app.button('Play again')).toBeDefined();
    await app.go('/');
    expect(app.find('.resume').textContent).not.toContain('Car round');
  });

  it('never shows the wall on its way from a link', async () => {
    await arrive('first', 1, '/');
    const walls: number[] = [];
    await app.go(
      LINK,
      () => (walls.push(app.all('app-concentration').length), app.button('Start')),
    );
    expect(Math.max(...walls)).toBe(0);
  });

  it('is started and left by a host’s Go on', async () => {
    await arrive('first', 1, `${LINK}&host=1`);
    app.key('g');
    expect(app.phase).toBe('call');
    app.wait(50_000);
    app.key('PageDown');
    await app.until(() => app.all('[data-rack]').length);
    expect(wall.saved.gamesBefore).toBe(2);
  });

  it('offers a host no answer card', async () => {
    await arrive('first', 1, `${LINK}&host=1`);
    app.key('a');
    expect(app.text).not.toContain('Answer card');
  });

  it('takes no host’s key when there is no host', async () => {
    await arrive();
    app.key('g');
    expect(app.phase).toBe('ready');
  });

  it('pauses and follows when another tab plays the round', async () => {
    const { pairs } = await start();
    const { saved } = wall;
    const calls = pairs[0].map((square) => ({ type: 'call', square }));
    saved.bonus.actions.push(...calls, { type: 'elapse', milliseconds: 15_000 });
    app.fromOtherTab('games', [saved], 5);
    app.wait(5000);
    expect(app.phase).toBe('paused');
    expect(app.mark('pairs')).toBe('1');
    expect(seconds()).toBe(20);
  });

  it('goes on at the press of its button, and stays there through a reload', async () => {
    await arrive('first', 1, LINK.replace('car', 'play'));
    app.press('Car round');
    await app.until(() => app.button('Start'));
    await app.load(app.url);
    expect(app.phase).toBe('ready');
  });

  it('gives back no part of a second to someone who leaves and returns', async () => {
    await start();
    for (let visit = 0; visit < 4; visit++) {
      app.wait(500);
      await app.load(LINK);
      app.press('Resume');
    }
    expect(seconds()).toBe(33);
  });

  it('runs on while another tab saves another game', async () => {
    await start();
    app.fromOtherTab('games', [savedGame(dealOf(TIDY)), wall.saved], 5);
    app.wait(2000);
    expect(seconds()).toBe(33);
  });

  it('holds the clock and the board until Start', async () => {
    await arrive();
    wall.tap(1);
    app.wait(60_000);
    expect(app.phase).toBe('ready');
    expect(seconds()).toBe(35);
    expect(wall.showing('prize')).toEqual([]);
  });

  it('never matches a square with itself', async () => {
    await start();
    wall.tap(4, 4);
    app.wait(2000);
    expect(wall.showing('prize')).toEqual([4]);
    expect(app.mark('pairs')).toBe('0');
  });

  it('turns a miss back at the next call, or after a hold, and leaves no trace', async () => {
    const { pairs, carAt } = await start();
    const [one, two, three, four] = pairs.map(([square]) => square);
    wall.tap(one, two, three);
    expect(wall.showing('prize')).toEqual([three]);
    wall.tap(four);
    app.wait(900);
    expect(wall.showing('prize')).toEqual([three, four]);
    app.wait(900);
    expect(app.all('app-board img')).toEqual([]);
    expect(app.find('app-board').textContent).not.toContain(carAt(one).name);
  });

  it('waits while the tab is hidden', async () => {
    await start();
    app.wait(5000);
    app.visible.next(false);
    app.wait(20_000);
    app.visible.next(true);
    app.wait(1000);
    expect(seconds()).toBe(29);
  });

  it('resumes after a reload with the same squares and time', async () => {
    const { pairs } = await start();
    wall.tap(...pairs[0], pairs[1][0]);
    app.wait(12_000);
    await app.load(LINK);
    app.wait(60_000);
    expect(seconds()).toBe(23);
    expect(wall.showing('prize')).toEqual([pairs[1][0]]);
    app.press('Resume');
    wall.tap(pairs[1][1]);
    app.wait(1000);
    expect(seconds()).toBe(22);
    expect(app.mark('pairs')).toBe('2');
  });

  it('gives one attempt, and five more seconds after a loss until a win', async () => {
    await start();
    app.wait(50_000);
    await app.load(LINK);
    expect(app.mark('outcome')).toBe('lost');
    expect(seconds()).toBe(0);
    expect(app.button('Start')).toBeUndefined();
    const { pairs } = await start('second');
    expect(seconds()).toBe(40);
    wall.tap(...pairs.flat());
    await arrive('third');
    expect(seconds()).toBe(35);
  });

  it('adds a loss to those of other shows, which came after it was opened', async () => {
    await arrive();
    app.fromOtherTab('allowance', { clock: 'standard', failures: 2 }, 1);
    app.press('Start');
    app.wait(60_000);
    await arrive('second');
    expect(seconds()).toBe(50);
  });

  it('leaves a clock that was chosen after it was opened', async () => {
    await arrive();
    app.fromOtherTab('allowance', { clock: 'double', failures: 0 }, 1);
    app.press('Start');
    await arrive('second');
    expect(seconds()).toBe(70);
  });

  it('is not passed over by a press in a tab that has yet to hear of it', async () => {
    await arrive('first', 1, LINK.replace('car', 'play'));
    app.storage.put('games', [{ ...wall.saved, bonus: carRound() }], 5);
    app.press('Car round');
    await app.until(() => true);
    window.dispatchEvent(new StorageEvent('storage'));
    await app.until(() => app.button('Resume'));
    expect(wall.saved.id).toBe('first');
  });

  it('is still due once the match’s pack has been deleted', async () => {
    await arrive('first', 1, '/');
    const { saved } = wall;
    const run = { played: [], waiting: ['one'] };
    app.storage.put('games', [{ ...saved, run, link: { ...saved.link, pack: 'gone' } }], 5);
    await app.load(`${LINK}&pack=gone`);
    expect(app.button('Start')).toBeDefined();
  });

  it('remembers that the clock is off', async () => {
    await arrive();
    app.click('input[value="off"]');
    await start();
    app.wait(600_000);
    expect(app.phase).toBe('call');
  });

  it('awards the last car matched once, and carries it into the next game', async () => {
    const { pairs, carAt } = await start();
    const { name, cents } = carAt(pairs[6][0]);
    wall.play(...pairs.flat());
    expect(app.text).toContain(`Bob won the ${name}`);
    await app.load(LINK);
    expect(app.mark('outcome')).toBe('won');
    expect(app.storage.data('log')[0].players[1].cents).toBe(100_00 + cents);
    app.press('Play again');
    await app.until(() => app.phase === 'call');
    expect(wall.saved.tallies[1]).toEqual({
      gamesWon: 2,
      winnings: 700 + 100_00 + cents,
      matchWins: 0,
    });
  });

  it('keeps the focus from Start through a skipped celebration', async () => {
    const { pairs } = await start();
    expect(document.activeElement).toBe(app.find('[data-square="1"]'));
    wall.play(...pairs.flat());
    expect(app.all('app-confetti').length).toBe(1);
    app.button('Skip')!.focus();
    app.press('Skip');
    expect(app.all('app-confetti')).toEqual([]);
    expect(document.activeElement).toBe(app.button('Play again')!);
  });
});
