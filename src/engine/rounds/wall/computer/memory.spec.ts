import { Move, TIDY, actionsOf, dealOf } from '../../../../testing/deals';
import { openGame } from '../referee';
import { DEFAULT_RULESET } from '../rulesets/rulesets';
import { matchKey } from '../state';
import { range } from '../../../numbers';
import { seededRandom } from '../../../random';
import { recall } from './memory';
import { SKILLS } from './skills';
import { COMPUTER_LEVELS, ComputerLevel } from '../../../seats';

describe('the computer’s memory', () => {
  const minds = (level: ComputerLevel, ...moves: Move[]) => {
    const { history } = openGame(dealOf(TIDY), actionsOf(dealOf(TIDY), ...moves));
    return range(400).map((seed) =>
      recall(history, DEFAULT_RULESET.shape, SKILLS[level], seededRandom(seed)),
    );
  };
  const knowing15 = (level: ComputerLevel, ...moves: Move[]) =>
    minds(level, ...moves).filter((memory) => memory.has(15)).length;
  const later = range(6).map(() => 'pass');

  it('is better at higher levels, and never perfect', () => {
    const [easy, fair, expert] = COMPUTER_LEVELS.map((level) => knowing15(level, 15, 'pass'));
    expect(easy).toBeGreaterThan(0);
    expect(fair).toBeGreaterThan(easy);
    expect(expert).toBeGreaterThan(fair);
    expect(expert).toBeLessThan(400);
  });

  it('keeps recent and repeated calls best', () => {
    const old = knowing15('fair', 15, 'pass', ...later);
    expect(knowing15('fair', ...later, 15, 'pass')).toBeGreaterThan(1.5 * old);
    expect(knowing15('fair', 15, 'pass', 15, 'pass', ...later)).toBeGreaterThan(1.5 * old);
  });

  it('misplaces a square only onto a neighbour, and never while it is up', () => {
    const places = (...moves: Move[]) =>
      new Set(minds('easy', ...moves).flatMap((memory) => [...memory.keys()]));
    expect(places(15, 'pass')).toEqual(new Set([10, 14, 15, 20]));
    expect(places(15, 'pass', 15).size).toBe(0);
  });

  it('holds steady between the calls of a turn', () => {
    const beliefs = (...moves: Move[]) =>
      minds('fair', 11, 13, 15, 17, ...moves).map((memory) =>
        [...memory].map(([square, content]) => `${square} ${matchKey(content)}`),
      );
    expect(beliefs(29)).toEqual(beliefs());
  });
});
