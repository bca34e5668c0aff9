// The Race over words and their meanings, which is won by knowing them. Its wall never opens by
// itself. Stored rooms are replayed by these figures, so a change to one needs a new format.
import { CrowdDeal } from '../crowd-round';
import {
  DealtCards,
  lettersIn,
  shapeOfCards,
  shuffledCards,
  spareSquares,
  withCardCall,
} from './card-wall';
import { isCleared } from './own-wall';
import { raceRules } from './race-rules';

/** Twelve squares are each large enough for a word on a phone. */
export const PAIRS_TO_A_WALL = 6;
/** Solving at once is worth less than two pairs. */
export const PUZZLE_POINTS = { solving: 200, wholeTime: 100 } as const;
/** It lasts one more step for each so many letters on its cards, to read each about twice. */
const SECONDS = { least: 90, most: 180, step: 15, letters: 190 };

export const PAIRS_RACE = raceRules({
  points: PUZZLE_POINTS,
  lastCall: 20,
  isThrough: ({ wall }) => !!wall && isCleared(wall),
  seconds(deal) {
    const steps = Math.floor(lettersIn(cardsIn(deal).pairs) / SECONDS.letters);
    return Math.min(SECONDS.most, SECONDS.least + SECONDS.step * steps);
  },
  shape: (deal) => shapeOfCards(cardsIn(deal)),
  openForAll: ({ deal }) => spareSquares(cardsIn(deal)),
  shuffled: (deal, random) => shuffledCards(cardsIn(deal), random),
  called: (deal, wall, square) => withCardCall(cardsIn(deal), wall, square),
  pointsForPairs: ({ cards }) => cards?.points ?? 0,
});

function cardsIn({ cards }: CrowdDeal): DealtCards {
  if (!cards) throw new Error('This Race was dealt no cards.');
  return cards;
}
