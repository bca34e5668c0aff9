// How far a pairs wall has got through its list.
import { range } from '../../../numbers';
import { DealtPairs, Pair, pairMadeBy } from '../../../packs/play/pairs';
import { GameState, Sighting, contentsOf, outcomeOf, sightingsOf, spareSquares } from '../state';

export interface PairsView {
  /** Of the whole list. */
  readonly matched: number;
  readonly total: number;
  readonly mustClear: boolean;
  /** The two squares that were matched last. Once no call is left, all that were, two by two. */
  readonly latest: readonly Sighting[];
}

export function pairsView(state: GameState, pairs: DealtPairs): PairsView {
  const opened = inOrderOpened(state);
  return {
    matched: matchedSoFar(state, pairs),
    total: pairs.total,
    mustClear: !!pairs.mustClear,
    latest: sightingsOf(state.deal, state.phase.tag === 'call' ? opened.slice(-2) : opened),
  };
}

/** On this wall. */
export function pairsMatched(state: GameState, { list, behind }: DealtPairs): Pair[] {
  const cards = contentsOf(state, inOrderOpened(state)).flatMap(({ card }) => card ?? []);
  const made = range(cards.length >> 1).flatMap(
    (match) => pairMadeBy(cards[2 * match], cards[2 * match + 1], list) ?? [],
  );
  return [...new Set(behind && outcomeOf(state) === 'won' ? [...made, behind] : made)];
}

export function matchedSoFar(state: GameState, pairs: DealtPairs): number {
  const practice = pairs.list.slice(pairs.due);
  return pairs.done + pairsMatched(state, pairs).filter((pair) => !practice.includes(pair)).length;
}

/** To give up on the last pairs that were left is to end the list too. */
export function endsTheList(state: GameState, pairs: DealtPairs): boolean {
  const { mustClear, done, due, total } = pairs;
  return (mustClear ? done + due : matchedSoFar(state, pairs)) >= total;
}

function inOrderOpened({ deal, matched }: GameState): number[] {
  return matched.slice(spareSquares(deal).length);
}
