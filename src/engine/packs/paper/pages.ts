import { sum } from '../../numbers';

/** Cuts a list, in its order, into the fewest parts that are within `room`, as evenly as it can. */
export function evenParts<T>(
  items: readonly T[],
  room: number,
  sizeOf: (item: T) => number,
): T[][] {
  const sizes = items.map(sizeOf);
  /** Where each part would end, if all from `start` on were filled to the brim. */
  const endsFrom = (start: number): number[] => {
    const ends: number[] = [];
    let used = 0;
    for (let at = start; at < sizes.length; at++) {
      if (at > start && used + sizes[at] > room) {
        ends.push(at);
        used = 0;
      }
      used += sizes[at];
    }
    return start < sizes.length ? [...ends, sizes.length] : [];
  };
  const parts: T[][] = [];
  for (let start = 0; start < items.length;) {
    const ends = endsFrom(start);
    const share = sum(sizes.slice(start)) / ends.length;
    const mayEndAt = (end: number): boolean =>
      sum(sizes.slice(start, end)) >= share && endsFrom(end).length < ends.length;
    let end = start + 1;
    while (end < ends[0] && !mayEndAt(end)) end++;
    parts.push(items.slice(start, end));
    start = end;
  }
  return parts;
}
