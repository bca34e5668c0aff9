// How a crowd's show goes through a list of words and meanings, wall after wall.
import { forOneWall } from '../../packs/play/pack-pairs';
import { Pair } from '../../packs/play/pairs';
import { PAIRS_TO_A_WALL } from '../../rounds/race/pairs-race';
import { ReviewedPair, reviewOf } from '../../rounds/race/review';
import { pairMark } from '../../rounds/wall/pairs/study';
import { CrowdRound, CrowdShow, wasMatched } from './crowd-show';

/** A pair comes back if this share of the players missed it, the last time that it was played. */
const MISSED_SHARE = 1 / 3;
/** The rest of a wall is new, while the list has new pairs. */
const MOST_COMING_BACK = 2;

/** `list` is in the order that new pairs are to come. A wall is filled up with the worst known. */
export function pairsForNextWall({ played }: CrowdShow, list: readonly Pair[]): Pair[] {
  const met = latestReviews(played.filter(hadItsPairs));
  const byMark = new Map(list.map((pair) => [pairMark(pair), pair]));
  const listed = (reviews: readonly ReviewedPair[]): Pair[] =>
    reviews.flatMap(({ pair }) => byMark.get(pairMark(pair)) ?? []);
  const worst = [...met.values()].sort((one, other) => shareMissed(other) - shareMissed(one));
  const back = listed(worst.filter(isMissed)).slice(0, MOST_COMING_BACK);
  const fresh = [...byMark].flatMap(([mark, pair]) => (met.has(mark) ? [] : pair));
  // A new pair goes first, so that none which comes back can keep it off the wall for ever.
  const candidates = new Set([...fresh.slice(0, 1), ...back, ...fresh, ...listed(worst)]);
  return forOneWall([...candidates], PAIRS_TO_A_WALL, list);
}

/** At the least. Once the list has been played, one more wall goes over what was missed. */
export function wallsLeft({ played, setUp }: Pick<CrowdShow, 'played' | 'setUp'>): number {
  const walls = played.filter(hadItsPairs);
  const met = latestReviews(walls);
  const fresh = (setUp.pairs ?? 0) - met.size;
  if (fresh > 0) return Math.ceil(fresh / PAIRS_TO_A_WALL);
  const hasGoneOver = latestReviews(walls.slice(0, -1)).size === met.size;
  return Number(!hasGoneOver && [...met.values()].some(isMissed));
}

/** Those of a wall that was skipped before any match are still to come. */
export function hadItsPairs(round: CrowdRound): boolean {
  return round.kind === 'pairs' && (!round.endedBy || wasMatched(round));
}

/** By each pair's mark. */
function latestReviews(walls: readonly CrowdRound[]): Map<string, ReviewedPair> {
  const reviews = walls.flatMap(({ state }) => reviewOf(state));
  return new Map(reviews.map((review) => [pairMark(review.pair), review]));
}

function shareMissed({ missed, players }: ReviewedPair): number {
  return players ? missed / players : 1;
}

function isMissed(review: ReviewedPair): boolean {
  return shareMissed(review) >= MISSED_SHARE;
}
