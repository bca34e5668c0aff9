import { THREE_SEATS } from '../../../testing/rulesets';
import { sum } from '../../numbers';
import { seededRandom } from '../../random';
import { squareCount } from '../../rebus/art/grid';
import { dealBoard, openingTerms } from './deal';
import { GAG_PRIZES, REAL_PRIZES } from './prizes';
import { Mix } from './rulesets/ruleset';
import { RULESETS } from './rulesets/rulesets';
import { Deal } from './state';

function census({ squares }: Deal) {
  const counts: Record<string, number> = {};
  for (const square of squares) {
    const kind = square.prize ? (square.prize.cents < 100 ? 'gag' : 'real') : square.kind;
    counts[kind] = (counts[kind] ?? 0) + 1;
  }
  return counts;
}

describe('the deal', () => {
  const deal = (players: number, seed: number) =>
    dealBoard(openingTerms(players), seededRandom(seed));

  it('has the right squares for two players and for one', () => {
    expect(census(deal(2, 1))).toEqual({ wild: 2, take: 2, forfeit: 6, gag: 6, real: 14 });
    expect(census(deal(1, 1))).toEqual({ wild: 2, gag: 4, real: 24 });
  });

  it('fills the shape of every ruleset, for each number of seats', () => {
    for (const { shape, mixes } of [...RULESETS, THREE_SEATS]) {
      for (const { specials, prizePairs, gagPairs } of Object.values(mixes) as Mix[]) {
        expect(sum(Object.values(specials)) + 2 * (prizePairs + gagPairs)).toBe(squareCount(shape));
      }
    }
  });

  it('is fixed by its seed', () => {
    expect(deal(2, 42)).toEqual(deal(2, 42));
    expect(deal(2, 42)).not.toEqual(deal(2, 43));
  });

  it('leaves out prizes carried from a draw', () => {
    const carried = [REAL_PRIZES.slice(7), GAG_PRIZES.slice(3)];
    const { squares } = dealBoard({ ...openingTerms(2), carried }, seededRandom(1));
    const dealt = new Set(squares.flatMap((square) => square.prize ?? []));
    expect(dealt).toEqual(new Set([...REAL_PRIZES.slice(0, 7), ...GAG_PRIZES.slice(0, 3)]));
  });

  it('deals the players’ own prizes first, and never two prizes with one name', () => {
    const own = [
      { id: 'own', name: 'No homework', cents: 500 },
      { ...GAG_PRIZES[0], id: 'twin' },
    ];
    for (let seed = 0; seed < 40; seed++) {
      const names = dealBoard(openingTerms(2), seededRandom(seed), own).squares.flatMap(
        (square) => square.prize?.name ?? [],
      );
      expect(names.includes('No homework')).toBeTrue();
      expect(new Set(names).size).toBe(10);
    }
  });

  it('draws on at least 100 real prizes and 30 gags, all different', () => {
    const all = [...REAL_PRIZES, ...GAG_PRIZES];
    expect(REAL_PRIZES.length).toBeGreaterThanOrEqual(100);
    expect(GAG_PRIZES.length).toBeGreaterThanOrEqual(30);
    expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
  });
});
