// Everyone matches on a wall of their own, over the same rebus, against the clock. Stored rooms are
// replayed by these figures, so a change to one needs a new format.
import { seededRandom } from '../../random';
import { Shape, squareCount, squaresOf } from '../../rebus/art/grid';
import { Seat } from '../../seats';
import { NO_ANSWERS, sitsOut, withAnswer } from '../answering';
import { Attempt, CrowdAction, CrowdDeal, CrowdRules, CrowdState, withSeat } from '../crowd-round';
import { LARGE_WALL, SMALL_WALL, isCleared, shuffledWall, withCall } from './own-wall';

export const RACE_SECONDS = 90;
export const RACE_POINTS = { pair: 50, solving: 500, wholeTime: 500 } as const;
export const SECONDS_SAT_OUT = 5;
/** With this many seconds left, everyone gets the whole rebus and any choices, however they matched. */
export const LAST_LOOK = 20;
/** Seconds left for pairs once everyone has answered. */
const LAST_CALL = 10;

export interface RaceState extends CrowdState {
  readonly seconds: number;
  /** How many of those who are awaited have finished. */
  readonly finished: number;
  /** The second at which the latest of them did. */
  readonly finishedAt: number;
}

export const RACE: CrowdRules<RaceState> = {
  begin: (deal, { points, awaited }) => ({
    deal,
    attempts: points.map((brought) =>
      brought === undefined ? brought : { ...NO_ANSWERS, points: 0 },
    ),
    isOver: false,
    seconds: 0,
    awaited,
    finished: 0,
    finishedAt: 0,
  }),
  apply(state, seat, action) {
    const { attempts, awaited } = state;
    const before = attempts[seat];
    const after = before && attemptAfter(state, seat, before, action);
    if (!after) return null;
    const finishes = after.finished && !before.finished && awaited.has(seat);
    const moved = {
      ...state,
      attempts: withSeat(attempts, seat, { ...after, points: pointsFor(after) }),
      ...(finishes && { finished: state.finished + 1, finishedAt: state.seconds }),
    };
    const isOver = haveAllAnswered(moved) && [...awaited].every((one) => isIdle(moved, one));
    return { ...moved, isOver };
  },
  tick: () => 1000,
  ticked: (state) => ({
    ...state,
    seconds: state.seconds + 1,
    isOver: state.seconds + 1 >= endOf(state),
  }),
  cutShort: (state) => ({ ...state, isOver: true }),
  view: (state) => ({
    shape: shapeOf(state.deal),
    open: openForAll(state),
    takesStakes: false,
    secondsLeft: endOf(state) - state.seconds,
    worth: worthAt(state.seconds),
    choices: choicesFor(state),
    hurried: false,
  }),
  seatsView: (state, seat) => ({
    sitsOut: sitsOut(state.attempts[seat] ?? NO_ANSWERS, state.seconds),
    choices: choicesFor(state, state.attempts[seat]),
    mostStake: null,
  }),
  isIdle,
};

function isIdle({ attempts }: RaceState, seat: Seat): boolean {
  const attempt = attempts[seat];
  return !!attempt?.finished && !!attempt.wall && isCleared(attempt.wall);
}

function haveAllAnswered({ finished, awaited }: RaceState): boolean {
  return finished > 0 && finished === awaited.size;
}

function endOf(state: RaceState): number {
  return Math.min(RACE_SECONDS, haveAllAnswered(state) ? state.finishedAt + LAST_CALL : Infinity);
}

function shapeOf({ prizes }: CrowdDeal): Shape {
  return 2 * prizes.length < squareCount(LARGE_WALL) ? SMALL_WALL : LARGE_WALL;
}

/** Whoever has solved it may go on matching, so that nobody holds an answer back. */
function attemptAfter(
  state: RaceState,
  seat: Seat,
  before: Attempt,
  action: CrowdAction,
): Attempt | null {
  const { deal, seconds } = state;
  if (action.type === 'stake') return null;
  if (action.type === 'call') {
    const dealt = before.wall ?? shuffledWall(shapeOf(deal), seededRandom(seat, deal.seed, 'race'));
    const wall = withCall(dealt, action.square);
    return wall && { ...before, wall };
  }
  return withAnswer(before, action, {
    answer: deal.puzzle.answer,
    choices: deal.choices && (choicesFor(state, before) ?? []),
    count: seconds,
    penalty: SECONDS_SAT_OUT,
    moment: { seconds, open: openForAll(state).length || (before.wall?.open.length ?? 0) },
  });
}

function isLastLook({ seconds }: RaceState): boolean {
  return RACE_SECONDS - seconds <= LAST_LOOK;
}

function openForAll(state: RaceState): number[] {
  return isLastLook(state) ? squaresOf(shapeOf(state.deal)) : [];
}

function choicesFor(state: RaceState, attempt?: Attempt): readonly string[] | null {
  const { deal } = state;
  const isHalfOpen = 2 * (attempt?.wall?.open.length ?? 0) >= squareCount(shapeOf(deal));
  return ((isHalfOpen || isLastLook(state)) && deal.choices) || null;
}

function worthAt(seconds: number): number {
  return RACE_POINTS.solving + Math.round(RACE_POINTS.wholeTime * (1 - seconds / RACE_SECONDS));
}

function pointsFor({ wall, solved }: Attempt): number {
  return (RACE_POINTS.pair * (wall?.open.length ?? 0)) / 2 + (solved ? worthAt(solved.seconds) : 0);
}
