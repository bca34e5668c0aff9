import { Random } from '../../shared/random';
import { GAG_PRIZES, REAL_PRIZES } from './prizes';
import { Content, Deal, Prize } from './state';

/** Pairs of each kind on the board, by the number of players. */
const PAIRS = {
  1: { wild: 1, take: 0, forfeit: 0, gag: 2, real: 12 },
  2: { wild: 1, take: 1, forfeit: 3, gag: 3, real: 7 },
} as const;

export function dealBoard(table: Omit<Deal, 'squares'>, random: Random): Deal {
  const pairs = PAIRS[table.players];
  const held = table.carried.flat().map(({ id }) => id);
  const draw = (prizes: readonly Prize[], count: number): Content[] =>
    random
      .shuffle(prizes.filter(({ id }) => !held.includes(id)))
      .slice(0, count)
      .map((prize) => ({ kind: 'prize', prize }));
  const specials = (['wild', 'take', 'forfeit'] as const).flatMap((kind) =>
    Array.from({ length: pairs[kind] }, (): Content => ({ kind })),
  );
  const half = [...specials, ...draw(GAG_PRIZES, pairs.gag), ...draw(REAL_PRIZES, pairs.real)];
  return { ...table, squares: random.shuffle([...half, ...half]) };
}
