import { seededRandom } from '../random';
import { dealBoard } from './deal';
import { GAG_PRIZES, REAL_PRIZES } from './prizes';
import { openingTable } from './series';
import { Deal } from './state';

function census({ squares }: Deal) {
  const counts: Record<string, number> = {};
  for (const square of squares) {
    const kind =
      square.kind === 'prize' ? (square.prize.cents < 100 ? 'gag' : 'real') : square.kind;
    counts[kind] = (counts[kind] ?? 0) + 1;
  }
  return counts;
}

describe('the deal', () => {
  const deal = (players: 1 | 2, seed: number) =>
    dealBoard(openingTable(players), seededRandom(seed));

  it('has the right squares for two players and for one', () => {
    expect(census(deal(2, 1))).toEqual({ wild: 2, take: 2, forfeit: 6, gag: 6, real: 14 });
    expect(census(deal(1, 1))).toEqual({ wild: 2, gag: 4, real: 24 });
  });

  it('is fixed by its seed', () => {
    expect(deal(2, 42)).toEqual(deal(2, 42));
    expect(deal(2, 42)).not.toEqual(deal(2, 43));
  });

  it('leaves out prizes carried from a draw', () => {
    const carried = [REAL_PRIZES.slice(7), GAG_PRIZES.slice(3)];
    const { squares } = dealBoard({ players: 2, first: 0, carried }, seededRandom(1));
    const dealt = new Set(
      squares.flatMap((square) => (square.kind === 'prize' ? [square.prize] : [])),
    );
    expect(dealt).toEqual(new Set([...REAL_PRIZES.slice(0, 7), ...GAG_PRIZES.slice(0, 3)]));
  });

  it('deals the players’ own prizes first, and never two prizes with one name', () => {
    const own = [
      { id: 'own', name: 'No homework', cents: 500 },
      { ...GAG_PRIZES[0], id: 'twin' },
    ];
    for (let seed = 0; seed < 40; seed++) {
      const names = dealBoard(openingTable(2), seededRandom(seed), own).squares.flatMap((square) =>
        square.kind === 'prize' ? square.prize.name : [],
      );
      expect([names.includes('No homework'), new Set(names).size]).toEqual([true, 10]);
    }
  });

  it('draws on at least 100 real prizes and 30 gags, all different', () => {
    const all = [...REAL_PRIZES, ...GAG_PRIZES];
    expect(REAL_PRIZES.length).toBeGreaterThanOrEqual(100);
    expect(GAG_PRIZES.length).toBeGreaterThanOrEqual(30);
    expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
  });
});
