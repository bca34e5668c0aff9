import { range } from '../numbers';

/**
 * The library's ids, as one more than the highest and those below it that have no puzzle. It is all
 * that a game needs when any puzzle will do, and it does not grow with the library.
 */
export interface PackedRoster {
  readonly end: number;
  readonly gaps: readonly number[];
}

export function packRoster(ids: readonly string[]): PackedRoster {
  const used = new Set(ids.map(Number));
  const end = Math.max(...used) + 1;
  return { end, gaps: range(end).filter((id) => !used.has(id)) };
}

export function readRoster(text: string): string[] {
  const { end, gaps } = JSON.parse(text) as PackedRoster;
  return range(end)
    .filter((id) => !gaps.includes(id))
    .map(String);
}
