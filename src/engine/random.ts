import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

/** The same parts always give the same sequence. */
export function seededRandom(...parts: readonly (string | number)[]): Random {
  const generator = xoroshiro128plus(hash(parts.join('\n')));
  // Near seeds start near each other; a jump parts them.
  generator.jump();
  // Up to a bound of a million, the remainder's bias is under 1 in 4,000.
  return randomFrom((bound) => (generator.next() + 2 ** 31) % bound);
}

export function randomFrom(below: Random['below']): Random {
  return {
    below,
    pick: (items) => items[below(items.length)],
    shuffle<T>(items: readonly T[]): T[] {
      const left = [...items];
      return items.map(() => left.splice(below(left.length), 1)[0]);
    },
  };
}

function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
    value ^= value >>> 15;
  }
  return value;
}
