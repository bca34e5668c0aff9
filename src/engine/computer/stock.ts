import { PAIRS } from '../game/deal';
import { Content, GameEvent, matchKey } from '../game/state';

/** What anyone can work out about the closed squares from the matches made so far. */
export interface Stock {
  /** Whether a square that holds this has nothing left to match, not even a Wild. */
  isDead(content: Content): boolean;
  /** Whether only a Wild can match it. */
  isOrphan(content: Content): boolean;
  /** Whether a pair of prizes or Takes is still on the board. */
  readonly goodPairRemains: boolean;
}

export function takeStock(history: readonly GameEvent[], unmatched: number): Stock {
  const seen = new Map<number, string>();
  const gone = new Map<string | undefined, number>();
  for (const event of history) {
    if (event.type === 'called') seen.set(event.square, matchKey(event.content));
    if (event.type !== 'matched') continue;
    for (const square of event.squares) {
      const key = seen.get(square);
      gone.set(key, (gone.get(key) ?? 0) + 1);
    }
  }
  const left = (key: string | undefined): number =>
    2 * (key === 'forfeit' ? PAIRS[2].forfeit : 1) - (gone.get(key) ?? 0);
  const outsideGoodPairs = [...new Set([...gone.keys(), 'wild', 'forfeit'])].reduce(
    (count, key) => count + left(key),
    0,
  );
  const isOrphan = (content: Content): boolean =>
    content.kind !== 'wild' && left(matchKey(content)) === 1;
  return {
    isOrphan,
    isDead: (content) => isOrphan(content) && left('wild') === 0,
    goodPairRemains: unmatched > outsideGoodPairs,
  };
}
