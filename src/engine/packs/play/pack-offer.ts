// The ways in which a pack can be played.
import { Pack } from '../pack';
import { isFitForTheWall, pairsIn } from './pack-pairs';
import { FEWEST_PAIRS } from './pairs';
import { drawnPuzzles } from './playable';

export interface PackOffer {
  /** How many puzzles it has to go behind a wall. */
  readonly drawn: number;
  /** How many pairs it has, or zero if they are too few for a wall. */
  readonly pairs: number;
}

/** The lobby asks of every pack at each arrival. */
const offers = new WeakMap<Pack['puzzles'], PackOffer>();

export function offerOf(pack: Pick<Pack, 'puzzles'>): PackOffer {
  const known = offers.get(pack.puzzles);
  if (known) return known;
  const pairs = pairsIn(pack).length;
  const offer = { drawn: drawnPuzzles(pack).length, pairs: pairs < FEWEST_PAIRS ? 0 : pairs };
  offers.set(pack.puzzles, offer);
  return offer;
}

export function offersPairs(pack: Pick<Pack, 'puzzles'>): boolean {
  return offerOf(pack).pairs > 0;
}

/** A pack with nothing drawn plays as pairs, whatever was chosen. */
export function playsPairs({ drawn, pairs }: PackOffer, chosen = false): boolean {
  return pairs > 0 && (chosen || !drawn);
}

/** Such a pack is played as pairs unless the other way is chosen. */
export function isMostlyWords({ puzzles }: Pick<Pack, 'puzzles'>): boolean {
  const words = puzzles.filter((puzzle) => puzzle.hint && !isFitForTheWall(puzzle));
  return 2 * words.length > puzzles.length;
}

export function suitsPairs(pack: Pick<Pack, 'puzzles'>): boolean {
  return playsPairs(offerOf(pack), isMostlyWords(pack));
}
