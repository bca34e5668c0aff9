import { CARS, Car } from '../../../engine/rounds/car/car-round';
import { FRESH_TALLY } from '../../../engine/show/standings';
import { TIDY, actionsOf, dealOf } from '../../../testing/deals';
import { Studio } from '../../../testing/studio';
import { Table, savedGame } from '../../../testing/table';

const LINK = '/car?player=Ann&player=Bob&match=1';

describe('CarRoundComponent', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);

  /** Bob wins a game, with a $100 prize on his rack. */
  async function arrive(id = 'first', matchWins = 1) {
    const deal = { ...dealOf(TIDY), first: 1 };
    const tallies = [FRESH_TALLY, { gamesWon: 1, winnings: 700, matchWins }];
    const actions = actionsOf(deal, 11, 12, 'right');
    const won = savedGame(deal, { match: true }, { id, gamesBefore: 1, tallies, actions });
    studio.storage.put('games', [won], 2);
    await studio.load(LINK);
  }

  async function start(id?: string) {
    await arrive(id);
    studio.press('Start');
    const deal: Car[] = studio.storage.data('car').attempts[0].round.deal;
    const pairs = [...new Set(deal)]
      .map((car) => [deal.indexOf(car) + 1, deal.lastIndexOf(car) + 1])
      .filter(([one, other]) => one !== other);
    return { pairs, carAt: (square: number) => CARS[deal[square - 1]] };
  }

  const seconds = () => Number(studio.mark('seconds'));

  it('turns away players who have won no match', async () => {
    await arrive('first', 0);
    expect(studio.text).toContain('No car round is due');
    await studio.load('/car');
    expect(studio.text).toContain('names no players');
  });

  it('leads back to the game once the players have moved on', async () => {
    await arrive('first', 0);
    studio
      .all('a')
      .find(({ textContent }) => textContent === 'Back to the game')!
      .click();
    await studio.until(() => studio.button('Next game'));
    expect(studio.url).toContain('/play?player=Ann&player=Bob');
  });

  it('is offered by the stage and by Home until it has been played', async () => {
    await arrive();
    await studio.go('/');
    expect(studio.find('.resume').textContent).toContain('Car round for Bob');
    await studio.go(LINK.replace('car', 'play'));
    expect(studio.button('Car round')).toBeDefined();
    await start();
    studio.wait(50_000);
    await studio.go(LINK.replace('car', 'play'));
    expect(studio.button('Play again')).toBeDefined();
    await studio.go('/');
    expect(studio.find('.resume').textContent).not.toContain('Car round');
  });

  it('pauses and follows when another tab plays the round', async () => {
    const { pairs } = await start();
    const stored = studio.storage.data('car');
    Object.assign(stored.attempts[0].round, { matched: pairs[0], timeLeft: 20_000 });
    studio.fromOtherTab('car', stored, 1);
    studio.wait(5000);
    expect(studio.phase).toBe('paused');
    expect(studio.mark('pairs')).toBe('1');
    expect(seconds()).toBe(20);
  });

  it('holds the clock and the board until Start', async () => {
    await arrive();
    table.tap(1);
    studio.wait(60_000);
    expect(studio.phase).toBe('ready');
    expect(seconds()).toBe(35);
    expect(table.showing('prize')).toEqual([]);
  });

  it('never matches a square with itself', async () => {
    await start();
    table.tap(4, 4);
    studio.wait(2000);
    expect(table.showing('prize')).toEqual([4]);
    expect(studio.mark('pairs')).toBe('0');
  });

  it('turns a miss back at the next call, or after a hold, and leaves no trace', async () => {
    const { pairs, carAt } = await start();
    const [one, two, three, four] = pairs.map(([square]) => square);
    table.tap(one, two, three);
    expect(table.showing('prize')).toEqual([three]);
    table.tap(four);
    studio.wait(900);
    expect(table.showing('prize')).toEqual([three, four]);
    studio.wait(900);
    expect(studio.all('app-board img')).toEqual([]);
    expect(studio.find('app-board').textContent).not.toContain(carAt(one).name);
  });

  it('waits while the tab is hidden', async () => {
    await start();
    studio.wait(5000);
    studio.visible.next(false);
    studio.wait(20_000);
    studio.visible.next(true);
    studio.wait(1000);
    expect(seconds()).toBe(29);
  });

  it('resumes after a reload with the same squares and time', async () => {
    const { pairs } = await start();
    table.tap(...pairs[0], pairs[1][0]);
    studio.wait(12_000);
    await studio.load(LINK);
    studio.wait(60_000);
    expect(seconds()).toBe(23);
    expect(table.showing('prize')).toEqual([pairs[1][0]]);
    studio.press('Resume');
    table.tap(pairs[1][1]);
    studio.wait(1000);
    expect(seconds()).toBe(22);
    expect(studio.mark('pairs')).toBe('2');
  });

  it('gives one attempt, and five more seconds after a loss until a win', async () => {
    await start();
    studio.wait(50_000);
    await studio.load(LINK);
    expect(studio.mark('outcome')).toBe('lost');
    expect(seconds()).toBe(0);
    expect(studio.button('Start')).toBeUndefined();
    const { pairs } = await start('second');
    expect(seconds()).toBe(40);
    table.tap(...pairs.flat());
    await arrive('third');
    expect(seconds()).toBe(35);
  });

  it('remembers that the clock is off', async () => {
    await arrive();
    studio.click('input[value="off"]');
    await start();
    studio.wait(600_000);
    expect(studio.phase).toBe('call');
  });

  it('awards the last car matched once, and carries it into the next game', async () => {
    const { pairs, carAt } = await start();
    const { name, cents } = carAt(pairs[6][0]);
    table.play(...pairs.flat());
    expect(studio.text).toContain(`Bob won the ${name}`);
    await studio.load(LINK);
    expect(studio.mark('outcome')).toBe('won');
    expect(studio.storage.data('log')[0].players[1].cents).toBe(100_00 + cents);
    studio.press('Play again');
    await studio.until(() => studio.phase === 'call');
    expect(table.saved.tallies[1]).toEqual({
      gamesWon: 2,
      winnings: 700 + 100_00 + cents,
      matchWins: 0,
    });
  });

  it('keeps the focus from Start through a skipped celebration', async () => {
    const { pairs } = await start();
    expect(document.activeElement).toBe(studio.find('[data-square="1"]'));
    table.play(...pairs.flat());
    expect(studio.all('app-confetti').length).toBe(1);
    studio.button('Skip')!.focus();
    studio.press('Skip');
    expect(studio.all('app-confetti')).toEqual([]);
    expect(document.activeElement).toBe(studio.button('Play again')!);
  });
});
