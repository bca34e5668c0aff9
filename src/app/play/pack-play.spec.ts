import { range } from '../../engine/numbers';
import { PackPuzzle } from '../../engine/packs/pack';
import { packToLink } from '../../engine/packs/links/pack-link';
import { boardOf } from '../../testing/board';
import sample from '../../testing/stored/pack-run-2.json';
import { Studio } from '../../testing/studio';
import { Table } from '../../testing/table';

const room = (number: number): PackPuzzle => ({
  answer: `Room ${number}`,
  rebus: `[bee] ${number}`,
  category: '',
  accepted: [],
});
const rooms = (count: number) => range(count).map((place) => room(place + 1));
const answersOf = (puzzles: PackPuzzle[]) => puzzles.map(({ answer }) => answer);

describe('playing a pack', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);

  // Nothing here looks at the layout, and painting dozens of boards would take minutes.
  beforeEach(() => document.body.style.setProperty('display', 'none'));
  afterEach(() => document.body.style.removeProperty('display'));

  const shelve = (puzzles: PackPuzzle[]) =>
    studio.storage.put('packs', [{ id: 'a', name: 'Week 3', puzzles, prizes: [] }]);
  const heading = () => studio.find('h1').textContent;
  const lines = (list: string) =>
    studio
      .all(`[aria-label="${list}"] li`)
      .map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());
  function codeFor(puzzles: PackPuzzle[]) {
    const link = packToLink({ name: '', puzzles, prizes: [] });
    return link.ok ? link.code : '';
  }

  async function onStage() {
    await studio.until(() => studio.phase === 'call');
    await table.arrived();
  }
  async function chooseFromHome() {
    await studio.load('/', () => lines('Your packs').length);
    studio.click('[aria-label="Your packs"] button');
    await studio.until(() => studio.text.includes('Shuffle the puzzles'));
  }
  /** Returns the answer that the stage shows. */
  async function giveUp() {
    await table.giveUp();
    // The whole finale in one step: drawing each of its beats would take most of a pack's time.
    studio.wait(20_000);
    return studio.find('[data-answer]').textContent;
  }
  function solve() {
    table.play(...boardOf(table.saved.deal).prizes[0].squares);
    table.guess(table.saved.puzzle.answer);
  }
  const next = () => table.playAgain('Next puzzle');
  async function openSummary(button = 'See the summary') {
    studio.press(button);
    await studio.until(() => studio.button('Start again'));
  }
  async function giveUpToTheEnd() {
    const answers = [await giveUp()];
    while (studio.button('Next puzzle')) {
      await next();
      answers.push(await giveUp());
    }
    return answers;
  }

  it('goes from Home through 30 puzzles in order, across a reload and a night, to a summary', async () => {
    shelve(rooms(30));
    await chooseFromHome();
    expect(lines('Your packs')).toEqual(['Week 3 Play 30 puzzles']);
    expect(studio.page.innerHTML).not.toContain('Room');
    studio.find<HTMLInputElement>('dialog .field').value = 'Ann';
    studio.press('Play solo');
    await onStage();
    for (const number of range(30).map((place) => place + 1)) {
      if (number === 7) await table.open(studio.url);
      if (number === 20) {
        jasmine.clock().mockDate(new Date(2027, 0, 16, 12));
        await studio.load('/', () => studio.text.includes('puzzle 20 of 30'));
        studio.click('.resume');
        await onStage();
      }
      expect(heading()).toBe(`Puzzle ${number} of 30`);
      if (number === 2) solve();
      else await giveUp();
      expect(studio.find('[data-answer]').textContent).toBe(`Room ${number}`);
      if (number < 30) await next();
    }
    await openSummary();
    await studio.load(studio.url, () => studio.button('Start again'));
    expect(studio.text).toContain('1 of 30 solved.');
    expect(lines('Puzzles played')).toEqual(
      rooms(30).map(
        ({ answer }, at) => `${at + 1} ${answer} ${at === 1 ? 'Solved by Ann' : 'Not solved'}`,
      ),
    );
    studio.press('Start again');
    await onStage();
    expect([heading(), table.saved.puzzle.answer]).toEqual(['Puzzle 1 of 30', 'Room 1']);
  }, 120_000);

  it('does not take another answer of the pack for a misspelling', async () => {
    shelve(['Mitosis', 'Meiosis'].map((answer) => ({ ...room(1), answer })));
    await table.open('/play?player=Ann&pack=a&ordered=1');
    table.play(...boardOf(table.saved.deal).prizes[0].squares);
    table.guess('meiosis');
    await studio.until(() => table.saved.actions.some(({ type }) => type === 'guess'));
    expect(studio.phase).toBe('call');
  });

  it('shuffles when asked, each puzzle once though all were seen before', async () => {
    shelve(rooms(10));
    await table.open('/play?player=Bob&pack=a&ordered=1');
    await giveUpToTheEnd();
    await chooseFromHome();
    studio
      .all('dialog label')
      .find(({ textContent }) => textContent.includes('Shuffle'))!
      .click();
    studio.wait(0);
    studio.press('Play solo');
    await onStage();
    const answers = await giveUpToTheEnd();
    expect(answers).toEqual(jasmine.arrayWithExactContents(answersOf(rooms(10))));
    // One shuffle in 3.6 million is the pack's own order.
    expect(answers).not.toEqual(answersOf(rooms(10)));
  }, 120_000);

  it('offers the game that these players left, whichever order they choose now', async () => {
    shelve(rooms(3));
    await table.open('/play?player=Ann&pack=a');
    await chooseFromHome();
    studio.find<HTMLInputElement>('dialog .field').value = 'Ann';
    studio.press('Play solo');
    expect(studio.text).toContain('a game to finish: 0 won, puzzle 1 of 3');
  });

  it('follows edits made meanwhile, without a repeat or a gap', async () => {
    shelve(rooms(4));
    await table.open('/play?player=Ann&pack=a&ordered=1');
    await giveUp();
    await next();
    shelve([room(9), { ...room(1), answer: 'Room one' }, room(4), room(5)]);
    await studio.load('/', () => studio.text.includes('puzzle 2 of 5'));
    studio.click('.resume');
    await onStage();
    await studio.until(() => heading() === 'Puzzle 2 of 5');
    expect(await giveUpToTheEnd()).toEqual(['Room 2', 'Room 9', 'Room 4', 'Room 5']);
  });

  it('ends if the rest are deleted while a result is showing', async () => {
    shelve(rooms(3));
    await table.open('/play?player=Ann&pack=a&ordered=1');
    await giveUp();
    shelve([room(1)]);
    await openSummary('Next puzzle');
    expect(lines('Puzzles played')).toEqual(['1 Room 1 Not solved']);
  });

  it('plays a shared pack as a match, on past the car round, and says who solved what', async () => {
    await table.open(`/play?player=Ann&player=Bob&match=1&ordered=1&shared=${codeFor(rooms(4))}`);
    for (const seat of ['0', '1', '0']) {
      if (studio.phase === 'over') await next();
      if (studio.mark('turn') !== seat) table.play('Pass');
      solve();
    }
    const stage = studio.url;
    expect(studio.button('Car round')).toBeTruthy();
    studio.press('Car round');
    await studio.until(() => studio.button('Start'));
    studio.press('Start');
    await studio.until(() => (studio.wait(2000), studio.button('Back to the pack')));
    await studio.load('/', () => studio.text.includes('after puzzle 3 of 4'));
    await table.open(stage);
    await next();
    await giveUp();
    await openSummary();
    expect(studio.text).toContain('3 of 4 solved. Ann solved the most!');
    expect(lines('Puzzles played')).toEqual([
      '1 Room 1 Solved by Ann',
      '2 Room 2 Solved by Bob',
      '3 Room 3 Solved by Ann',
      '4 Room 4 Not solved',
    ]);
  });

  it('plays against the computer', async () => {
    shelve(rooms(2));
    await table.open('/play?player=Ann&computer=easy&pack=a&ordered=1');
    expect(await giveUpToTheEnd()).toEqual(['Room 1', 'Room 2']);
    await openSummary();
    expect(lines('Players')).toEqual(['Ann 0 solved · $0', 'Computer 0 solved · $0']);
  });

  for (const rules of ['1973', '1987']) {
    it(`sums up a pack for four under the ${rules} rules, and starts it again as it was`, async () => {
      shelve(rooms(2));
      await table.open(`/play?player=A&player=B&player=C&computer4=easy&rules=${rules}&pack=a`);
      const { link } = table.saved;
      await giveUpToTheEnd();
      await openSummary();
      expect(lines('Players')).toEqual(
        ['A', 'B', 'C', 'Computer'].map((name) => `${name} 0 solved · $0`),
      );
      studio.press('Start again');
      await studio.until(() => studio.phase);
      await table.arrived();
      expect(table.saved.link).toEqual(link);
    });
  }

  it('gives a link of one puzzle no order, count or summary', async () => {
    await studio.load(`/shared?p=${codeFor(rooms(1))}`);
    studio.press('Play solo');
    await onStage();
    expect(heading()).toBe('Riddlewall');
    expect(await giveUp()).toBe('Room 1');
    await table.playAgain();
    expect(table.saved.puzzle.id).toMatch(/^\d+$/);
  });

  it('shows no summary, and so no answer, before the end', async () => {
    shelve(rooms(1));
    await table.open('/play?player=Ann&pack=a');
    await studio.go('/summary?player=Ann&pack=a');
    expect(studio.text).toContain('No summary yet');
    expect(studio.text).not.toContain('Room');
  });

  it('finds the place of a save that has no run', async () => {
    shelve(rooms(3));
    await table.open('/play?player=Ann&pack=a');
    const first = await giveUp();
    await next();
    studio.storage.put('games', [{ ...table.saved, run: undefined }], 2);
    await table.open(studio.url);
    await studio.until(() => heading() === 'Puzzle 2 of 3');
    expect([first, ...(await giveUpToTheEnd())].sort()).toEqual(answersOf(rooms(3)));
  });

  it('resumes the stored sample of a run', async () => {
    for (const [name, { data, version }] of Object.entries(sample))
      studio.storage.put(name, data, version);
    await table.open('/play?player=Ann&pack=a');
    expect(heading()).toBe('Puzzle 2 of 3');
    expect(await giveUpToTheEnd()).toEqual(['Carpet', 'Before']);
    await openSummary();
    expect(lines('Puzzles played')[0]).toBe('1 Peanut Solved by Ann');
  });

  it('gives a puzzle’s hint, which the saved game keeps', async () => {
    shelve([{ ...room(1), hint: '<b>Where</b> we meet' }, room(2)]);
    await table.open('/play?player=Ann&pack=a&ordered=1');
    shelve(rooms(2));
    await table.open(studio.url);
    expect(studio.text).not.toContain('we meet');
    table.play('Hint');
    await table.open(studio.url);
    expect(studio.find('app-scorecard').textContent).toContain('<b>Where</b> we meet');
    await giveUp();
    await next();
    table.play('Hint');
    expect(studio.find('app-scorecard').textContent).toContain('Letters in each word: ');
  });
});
