// What a crowd's show has used up, so that the room's next show goes on from it.
import { Pair } from '../../packs/play/pairs';
import { pairMark } from '../../rounds/wall/pairs/study';
import { CrowdShow } from '../../show/crowd/crowd-show';
import { hadItsPairs } from '../../show/crowd/pairs-order';

/** The ids of its puzzles and its pairs. */
export function shownIn({ played }: CrowdShow): string[] {
  const pairs = played.filter(hadItsPairs).flatMap(({ state }) => state.deal.cards?.pairs ?? []);
  return [...played.map(({ state }) => state.deal.puzzle.id), ...pairs.map(idOfPair)];
}

export function idOfPair(pair: Pair): string {
  return `pair-${pairMark(pair)}`;
}
