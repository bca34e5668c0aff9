// The Race over pairs of prizes, which is won by solving. Stored rooms are replayed by these
// figures, so a change to one needs a new format.
import { Shape, squareCount, squaresOf } from '../../rebus/art/grid';
import { CrowdDeal } from '../crowd-round';
import { LARGE_WALL, SMALL_WALL, shuffledWall, withCall } from './own-wall';
import { raceRules } from './race-rules';

export const RACE_SECONDS = 90;
export const RACE_POINTS = { pair: 50, solving: 500, wholeTime: 500 } as const;
/** With this many seconds left, everyone gets the whole rebus and any choices, however they matched. */
export const LAST_LOOK = 20;

export const RACE = raceRules({
  points: RACE_POINTS,
  lastCall: 10,
  isThrough: ({ finished }) => finished,
  seconds: () => RACE_SECONDS,
  shape: shapeOf,
  openForAll: ({ deal, seconds }) =>
    RACE_SECONDS - seconds <= LAST_LOOK ? squaresOf(shapeOf(deal)) : [],
  shuffled: (deal, random) => shuffledWall(shapeOf(deal), random),
  called: (_, wall, square) => withCall(wall, square),
  pointsForPairs: ({ open }) => (RACE_POINTS.pair * open.length) / 2,
});

function shapeOf({ prizes }: CrowdDeal): Shape {
  return 2 * prizes.length < squareCount(LARGE_WALL) ? SMALL_WALL : LARGE_WALL;
}
