import { isWild, mixFor, rulesetOf } from '../rulesets/rulesets';
import { Content, GameEvent, matchKey } from '../state';
import { PublicView } from '../view';
import { sum } from '../../../numbers';

/** What anyone can work out about the closed squares from the matches made so far. */
export interface Stock {
  /** Whether a square that holds this has nothing left to match, not even a Wild. */
  isDead(content: Content): boolean;
  /** Whether only a Wild can match it. */
  isOrphan(content: Content): boolean;
  /** Whether a pair other than Wilds or Forfeits is still on the board. */
  readonly goodPairRemains: boolean;
}

export function takeStock(view: PublicView, history: readonly GameEvent[]): Stock {
  const ruleset = rulesetOf(view);
  const { specials } = mixFor(ruleset, view.racks.length);
  const opened = new Map<number, string>();
  for (const event of history) {
    const shown = event.type === 'called' ? [event] : 'shown' in event ? event.shown : [];
    for (const { square, content } of shown) {
      if (view.squares[square - 1].face === 'puzzle') opened.set(square, matchKey(content));
    }
  }
  const gone = [...opened.values()];
  const left = (key: string): number =>
    (specials[key] ?? 2) - gone.filter((other) => other === key).length;
  const wilds = Object.keys(specials).filter((kind) => isWild(ruleset, { kind }));
  const unwanted = Object.keys(specials).filter(
    (kind) =>
      wilds.includes(kind) ||
      ruleset.specials[kind].alone ||
      ruleset.specials[kind].moves === 'forfeit',
  );
  const orphans = [...new Set(gone)].filter((key) => !unwanted.includes(key) && left(key) === 1);
  const isOrphan = (content: Content): boolean =>
    !content.card && !isWild(ruleset, content) && left(matchKey(content)) === 1;
  return {
    isOrphan,
    isDead: (content) => isOrphan(content) && sum(wilds.map(left)) === 0,
    goodPairRemains: view.unmatched > sum(unwanted.map(left)) + orphans.length,
  };
}
