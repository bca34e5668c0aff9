import { Move, dealOf, play, prize } from '../../testing/deals';
import { dealing } from '../../testing/rounds';
import { SHOW_TABLES } from '../../testing/rulesets';
import { range } from '../numbers';
import { seededRandom } from '../random';
import { Terms, dealBoard, fitsItsRules, nextTerms, openingTerms } from '../rounds/wall/deal';
import { GAG_PRIZES, REAL_PRIZES } from '../rounds/wall/prizes';
import { RULES_1987 } from '../rounds/wall/rulesets/ruleset-1987';
import { SHOW_RULESETS, rulesetOf } from '../rounds/wall/rulesets/rulesets';
import { WALL_GAME } from '../rounds/wall/wall-game';
import { readAtOnce } from '../library/reading';
import { nextDeal } from './next';
import { FRESH_TALLY } from './standings';
import { Deal } from '../rounds/wall/state';
import { Prize } from '../prize';

const dealt = (table: Terms, own: Prize[] = []) => dealBoard(table, seededRandom(1), own);
const prizesOf = ({ squares }: Deal) => [
  ...new Set(squares.flatMap((square) => square.prize ?? [])),
];

describe('the boards of the later rules', () => {
  const census = (rules: string, seats: number) => {
    const counts: Record<string, number> = {};
    for (const { kind, prize } of dealt(openingTerms(seats, rulesetOf({ rules }))).squares) {
      const name = prize && GAG_PRIZES.includes(prize) ? 'gag' : kind;
      counts[name] = (counts[name] ?? 0) + 1;
    }
    return counts;
  };

  for (const seats of [2, 3, 4]) {
    it(`hold the right squares for ${seats} seats`, () => {
      expect(census('1973', seats)).toEqual({
        wild: 2,
        take: 4,
        'free-look': 2,
        'bonus-number': 2,
        prize: 20,
      });
      expect(census('1987', seats)).toEqual({ wild: 3, 'red-take': 2, 'green-take': 2, prize: 18 });
    });
  }

  it('hold prizes in place of Takes for a player alone', () => {
    expect(census('1973', 1)).toEqual({ wild: 2, 'free-look': 2, 'bonus-number': 2, prize: 24 });
    expect(census('1987', 1)).toEqual({ wild: 3, prize: 22 });
  });

  it('can all be read back from storage', () =>
    expect(SHOW_TABLES.filter((table) => !fitsItsRules(dealt(table)))).toEqual([]));
});

describe('the Cashpot', () => {
  const opening = openingTerms(2, RULES_1987);
  const potAt = (table: Terms, own?: Prize[]) =>
    prizesOf(dealt(table, own)).flatMap(({ name, cents }) => (name === 'Cashpot' ? cents : []));
  /** After a game in which it stood at $700. */
  const tableNext = (...moves: Move[]) =>
    nextTerms(play({ ...dealOf('$$AArrBB', 2, '1987'), cashpot: 700_00 }, ...moves));
  const DRAWN = [1, 2, 3, 4, 5, 6, 7, 8, 'pass', 'pass'];

  it('starts at $500', () => expect(potAt(opening)).toEqual([500_00]));

  it('grows by $100 each game of a series', () => {
    let table = opening;
    const pots = range(3).flatMap(() => {
      table = nextTerms(play(dealt(table), 'give-up'));
      return potAt(table);
    });
    expect(pots).toEqual([600_00, 700_00, 800_00]);
  });

  it('starts again once a winner holds it', () =>
    expect(potAt(tableNext(1, 2, 'right'))).toEqual([500_00]));

  it('starts again if the winner took it from a rival', () =>
    expect(potAt(tableNext(1, 2, 'pass', 5, 6, 'use', 'cashpot', 'right'))).toEqual([500_00]));

  it('grows if the loser holds it', () =>
    expect(potAt(tableNext(1, 2, 'pass', 3, 4, 'right'))).toEqual([800_00]));

  it('grows after a draw', () => expect(potAt(tableNext(...DRAWN))).toEqual([800_00]));

  it('is not carried after a draw', () =>
    expect(tableNext(...DRAWN).carried).toEqual([[prize('B', 200), prize('A')], []]));

  it('keeps its place among a pack’s prizes, which take the other eight', () => {
    const own = range(12).map((index) => prize(`Own ${index}`));
    const others = prizesOf(dealt(opening, own)).filter((one) => !own.includes(one));
    expect(others.map(({ name }) => name)).toEqual(['Cashpot']);
  });

  it('is not doubled by a pack’s prize of the same name', () =>
    expect(potAt(opening, [prize('Cashpot', 1)])).toEqual([500_00]));
});

describe('the deciding game of a match', () => {
  /** Whether a speed round follows a game that seat 0 ends in this way. */
  const speedAfter = (wins: number[], ending = 'right', rules = '1987', inMatch = true) => {
    const tallies = wins.map((matchWins) => ({ ...FRESH_TALLY, matchWins }));
    const state = play(dealOf('AABB', wins.length, rules), 1, 2, ending);
    const game = { rules: WALL_GAME, deal: state.deal, actions: [], state: { state, actions: [] } };
    const setUp = { rules, match: inMatch };
    const show = { id: 'last', setUp, gamesBefore: 0, tallies, game, bonus: null };
    const { deal } = readAtOnce(nextDeal(show, [], { ...dealing(), id: 'next' }), () => null);
    return !!(deal as Deal).speed;
  };

  it('is a speed round under the 1987 rules', () => expect(speedAfter([0, 1])).toBeTrue());

  it('is an ordinary game under the others', () =>
    expect(['1958', '1973'].filter((rules) => speedAfter([0, 1], 'right', rules))).toEqual([]));

  it('is not the second game', () => expect(speedAfter([0, 0])).toBeFalse());

  it('is not the first of the next match', () => expect(speedAfter([1, 1])).toBeFalse());

  it('does not come outside a match', () =>
    expect(speedAfter([0, 1], 'right', '1987', false)).toBeFalse());

  it('is played again if nobody wins it', () => expect(speedAfter([1, 1], 'give-up')).toBeTrue());

  it('needs every seat to be one win from the match', () => {
    expect(speedAfter([0, 1, 1, 0])).toBeFalse();
    expect(speedAfter([0, 1, 1, 1])).toBeTrue();
  });
});

describe('a series with four seats', () => {
  it('passes the first call round', () => {
    const firsts = range(4).map(
      (first) => nextTerms(play({ ...dealOf('AA', 4), first }, 'give-up')).first,
    );
    expect(firsts).toEqual([1, 2, 3, 0]);
  });

  for (const ruleset of SHOW_RULESETS) {
    it(`fills a ${ruleset.id} board with other prizes when each carries three`, () => {
      for (const pool of [REAL_PRIZES, GAG_PRIZES]) {
        const carried = range(4).map((seat) => pool.slice(3 * seat, 3 * seat + 3));
        const deal = dealt({ ...openingTerms(4, ruleset), carried }, carried.flat());
        expect(fitsItsRules(deal)).toBeTrue();
        expect(prizesOf(deal).filter((one) => carried.flat().includes(one))).toEqual([]);
      }
    });
  }
});
