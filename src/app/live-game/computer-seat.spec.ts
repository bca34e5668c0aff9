import { Move, TIDY, actionsOf, dealOf } from '../../testing/deals';
import { TestApp } from '../../testing/test-app';
import { TestWall } from '../../testing/test-wall';

describe('a game against the computer', () => {
  const app = TestApp.forEachSpec();
  const wall = new TestWall(app);
  const thinking = () => /Bob.? is thinking…/.test(app.text);

  beforeEach(() => wall.sit(dealOf(TIDY), { computers: [null, 'expert'] }, '&computer=expert'));

  async function reloadAfter(moves: Move[], actions = actionsOf(dealOf(TIDY), ...moves)) {
    app.storage.put('games', [{ ...wall.saved, actions }], 2);
    await app.load(app.url, thinking);
  }

  /** The rebus arrives by a promise, so the clock has to run in steps. */
  const runUntil = (done: () => unknown) =>
    app.until(() => {
      app.wait(200);
      return done();
    });
  const finishItsTurn = () => runUntil(() => app.phase !== 'wait');

  it('takes its turn after a visible beat, ignores input meanwhile, and hands back', async () => {
    wall.tap(11, 13);
    await runUntil(thinking);
    wall.tap(29);
    app.press('Pass');
    app.wait(400);
    expect(wall.saved.actions.length).toBe(2);
    expect(wall.showing('prize')).toEqual([]);
    await finishItsTurn();
    expect(wall.saved.actions.length).toBeGreaterThan(2);
    expect(app.mark('turn')).toBe('0');
    expect(app.phase).toBe('call');
  });

  it('plays the same turn after a reload in the middle of it', async () => {
    await reloadAfter([11, 13]);
    await finishItsTurn();
    const { actions } = wall.saved;
    await reloadAfter([], actions.slice(0, 3));
    expect(wall.showing('prize')).toEqual([actions[2].square]);
    await finishItsTurn();
    expect(wall.saved.actions).toEqual(actions);
  });

  it('makes its own choice after a reload in the middle of a Take', async () => {
    await reloadAfter([11, 12, 29, 30, 'pass', 3, 4]);
    expect(app.all('[data-prize] button')).toEqual([]);
    await runUntil(() => wall.rack(1).length);
    expect(wall.rack(1)).toEqual(['J×1']);
  });

  it('stops when the player gives up during its turn', async () => {
    await reloadAfter([11, 13]);
    await wall.giveUp();
    let steps = 0;
    await runUntil(() => ++steps > 50);
    expect(wall.saved.actions).toEqual([
      ...actionsOf(dealOf(TIDY), 11, 13),
      { seat: 0, type: 'give-up' },
    ]);
    expect(app.mark('outcome')).toBe('gave-up');
  });
});
