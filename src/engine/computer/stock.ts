import { isWild, mixFor, rulesetOf } from '../game/rulesets';
import { Content, GameEvent, matchKey } from '../game/state';
import { PublicView } from '../game/view';
import { sum } from '../numbers';

/** What anyone can work out about the closed squares from the matches made so far. */
export interface Stock {
  /** Whether a square that holds this has nothing left to match, not even a Wild. */
  isDead(content: Content): boolean;
  /** Whether only a Wild can match it. */
  isOrphan(content: Content): boolean;
  /** Whether a pair that is neither Wilds nor Forfeits is still on the board. */
  readonly goodPairRemains: boolean;
}

export function takeStock(view: PublicView, history: readonly GameEvent[]): Stock {
  const ruleset = rulesetOf(view);
  const { specials } = mixFor(ruleset, view.racks.length);
  const seen = new Map<number, string>();
  const gone: string[] = [];
  for (const event of history) {
    if (event.type === 'called') seen.set(event.square, matchKey(event.content));
    if (event.type === 'matched')
      gone.push(...event.squares.map((square) => seen.get(square) ?? ''));
  }
  const left = (key: string): number =>
    (specials[key] ?? 2) - gone.filter((other) => other === key).length;
  const wilds = Object.keys(specials).filter((kind) => isWild(ruleset, { kind }));
  const unwanted = Object.keys(specials).filter(
    (kind) => kind === 'forfeit' || wilds.includes(kind),
  );
  const orphans = [...new Set(gone)].filter((key) => !unwanted.includes(key) && left(key) === 1);
  const isOrphan = (content: Content): boolean =>
    !isWild(ruleset, content) && left(matchKey(content)) === 1;
  return {
    isOrphan,
    isDead: (content) => isOrphan(content) && sum(wilds.map(left)) === 0,
    goodPairRemains: view.unmatched > sum(unwanted.map(left)) + orphans.length,
  };
}
