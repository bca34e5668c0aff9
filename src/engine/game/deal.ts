import { Random } from '../random';
import { GAG_PRIZES, REAL_PRIZES } from './prizes';
import { Content, Deal, Prize } from './state';

/** Pairs of each kind on the board, by the number of players. */
export const PAIRS = {
  1: { wild: 1, take: 0, forfeit: 0, gag: 2, real: 12 },
  2: { wild: 1, take: 1, forfeit: 3, gag: 3, real: 7 },
} as const;

/** The players' own prizes are dealt first, and built-in ones make up the number. */
export function dealBoard(
  table: Omit<Deal, 'squares'>,
  random: Random,
  own: readonly Prize[] = [],
): Deal {
  const pairs = PAIRS[table.players];
  const taken = new Set(table.carried.flat().map(({ name }) => name));
  const draw = (count: number, ...pools: (readonly Prize[])[]): Content[] => {
    const drawn: Content[] = [];
    for (const prize of pools.flatMap((pool) => random.shuffle(pool))) {
      // Two prizes with one name would look like a match.
      if (drawn.length < count && !taken.has(prize.name)) {
        taken.add(prize.name);
        drawn.push({ kind: 'prize', prize });
      }
    }
    return drawn;
  };
  const specials = (['wild', 'take', 'forfeit'] as const).flatMap((kind) =>
    Array.from({ length: pairs[kind] }, (): Content => ({ kind })),
  );
  const half = [...specials, ...draw(pairs.real, own, REAL_PRIZES), ...draw(pairs.gag, GAG_PRIZES)];
  return { ...table, squares: random.shuffle([...half, ...half]) };
}
