import { Move, TIDY, actionsOf, dealOf } from '../../testing/deals';
import { Studio } from '../../testing/studio';
import { Table } from '../../testing/table';

describe('a game against the computer', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);
  const thinking = () => /Bob.? is thinking…/.test(studio.text);

  beforeEach(() => table.sit(dealOf(TIDY), { computers: [null, 'expert'] }, '&computer=expert'));

  async function reloadAfter(moves: Move[], actions = actionsOf(dealOf(TIDY), ...moves)) {
    studio.storage.put('games', [{ ...table.saved, actions }], 2);
    await studio.load(studio.url, thinking);
  }

  /** The rebus arrives by a promise, so the clock has to run in steps. */
  const runUntil = (done: () => unknown) =>
    studio.until(() => {
      studio.wait(200);
      return done();
    });
  const finishItsTurn = () => runUntil(() => studio.phase !== 'wait');

  it('takes its turn after a visible beat, ignores input meanwhile, and hands back', async () => {
    table.tap(11, 13);
    await runUntil(thinking);
    table.tap(29);
    studio.press('Pass');
    studio.wait(400);
    expect(table.saved.actions.length).toBe(2);
    expect(table.showing('prize')).toEqual([]);
    await finishItsTurn();
    expect(table.saved.actions.length).toBeGreaterThan(2);
    expect(studio.mark('turn')).toBe('0');
    expect(studio.phase).toBe('call');
  });

  it('plays the same turn after a reload in the middle of it', async () => {
    await reloadAfter([11, 13]);
    await finishItsTurn();
    const { actions } = table.saved;
    await reloadAfter([], actions.slice(0, 3));
    expect(table.showing('prize')).toEqual([actions[2].square]);
    await finishItsTurn();
    expect(table.saved.actions).toEqual(actions);
  });

  it('makes its own choice after a reload in the middle of a Take', async () => {
    await reloadAfter([11, 12, 29, 30, 'pass', 3, 4]);
    expect(studio.all('[data-prize] button')).toEqual([]);
    await runUntil(() => table.rack(1).length);
    expect(table.rack(1)).toEqual(['J×1']);
  });

  it('stops when the player gives up during its turn', async () => {
    await reloadAfter([11, 13]);
    await table.giveUp();
    let steps = 0;
    await runUntil(() => ++steps > 50);
    expect(table.saved.actions).toEqual([
      ...actionsOf(dealOf(TIDY), 11, 13),
      { seat: 0, type: 'give-up' },
    ]);
    expect(studio.mark('outcome')).toBe('gave-up');
  });
});
