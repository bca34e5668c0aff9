// What every Race has in common: each seat matches on a wall of its own, over the same puzzle,
// against the clock.
import { Random, seededRandom } from '../../random';
import { Shape, squareCount } from '../../rebus/art/grid';
import { Seat } from '../../seats';
import { NO_ANSWERS, sitsOut, withAnswer } from '../answering';
import { Attempt, CrowdAction, CrowdDeal, CrowdRules, CrowdState, withSeat } from '../crowd-round';
import { OwnWall, isCleared } from './own-wall';

export const SECONDS_SAT_OUT = 5;

export interface RaceState extends CrowdState {
  readonly seconds: number;
  /** The most that it lasts. */
  readonly length: number;
  /** How many of those who are awaited are through. */
  readonly through: number;
  /** The second at which the latest of them was. */
  readonly throughAt: number;
}

/** What sets one kind of Race apart. */
export interface RaceTerms {
  readonly points: { readonly solving: number; readonly wholeTime: number };
  /** Seconds that are left once everyone is through. */
  readonly lastCall: number;
  isThrough(attempt: Attempt): boolean;
  seconds(deal: CrowdDeal): number;
  shape(deal: CrowdDeal): Shape;
  openForAll(state: RaceState): readonly number[];
  shuffled(deal: CrowdDeal, random: Random): OwnWall;
  /** Null if that square cannot be called. */
  called(deal: CrowdDeal, wall: OwnWall, square: number): OwnWall | null;
  pointsForPairs(wall: OwnWall): number;
}

export function raceRules(terms: RaceTerms): CrowdRules<RaceState> {
  return {
    begin: (deal, { points, awaited }) => ({
      deal,
      attempts: points.map((brought) =>
        brought === undefined ? brought : { ...NO_ANSWERS, points: 0 },
      ),
      isOver: false,
      seconds: 0,
      length: terms.seconds(deal),
      awaited,
      through: 0,
      throughAt: 0,
    }),
    apply(state, seat, action) {
      const { attempts, awaited } = state;
      const before = attempts[seat];
      const after = before && attemptAfter(terms, state, seat, before, action);
      if (!after) return null;
      const getsThrough = terms.isThrough(after) && !terms.isThrough(before) && awaited.has(seat);
      const moved = {
        ...state,
        attempts: withSeat(attempts, seat, { ...after, points: pointsFor(terms, state, after) }),
        ...(getsThrough && { through: state.through + 1, throughAt: state.seconds }),
      };
      const isOver = areAllThrough(moved) && [...awaited].every((one) => isIdle(moved, one));
      return { ...moved, isOver };
    },
    tick: () => 1000,
    ticked: (state) => ({
      ...state,
      seconds: state.seconds + 1,
      isOver: state.seconds + 1 >= endOf(terms, state),
    }),
    cutShort: (state) => ({ ...state, isOver: true }),
    view: (state) => ({
      shape: terms.shape(state.deal),
      open: terms.openForAll(state),
      takesStakes: false,
      secondsLeft: endOf(terms, state) - state.seconds,
      worth: worthAt(terms, state, state.seconds),
      choices: choicesFor(terms, state),
      hurried: false,
    }),
    seatsView: (state, seat) => ({
      sitsOut: sitsOut(state.attempts[seat] ?? NO_ANSWERS, state.seconds),
      choices: choicesFor(terms, state, state.attempts[seat]),
      mostStake: null,
    }),
    isIdle,
  };
}

function isIdle({ attempts }: RaceState, seat: Seat): boolean {
  const attempt = attempts[seat];
  return !!attempt?.finished && !!attempt.wall && isCleared(attempt.wall);
}

function areAllThrough({ through, awaited }: RaceState): boolean {
  return through > 0 && through === awaited.size;
}

function endOf({ lastCall }: RaceTerms, state: RaceState): number {
  return Math.min(state.length, areAllThrough(state) ? state.throughAt + lastCall : Infinity);
}

/** Whoever has solved it may go on matching, so that nobody holds an answer back. */
function attemptAfter(
  terms: RaceTerms,
  state: RaceState,
  seat: Seat,
  before: Attempt,
  action: CrowdAction,
): Attempt | null {
  const { deal, seconds } = state;
  if (action.type === 'stake') return null;
  if (action.type === 'call') {
    const dealt = before.wall ?? terms.shuffled(deal, seededRandom(seat, deal.seed, 'race'));
    const wall = terms.called(deal, dealt, action.square);
    return wall && { ...before, wall };
  }
  return withAnswer(before, action, {
    answer: deal.puzzle.answer,
    choices: deal.choices && (choicesFor(terms, state, before) ?? []),
    count: seconds,
    penalty: SECONDS_SAT_OUT,
    moment: { seconds, open: squaresOpen(terms, state, before) },
  });
}

function squaresOpen(terms: RaceTerms, state: RaceState, attempt?: Attempt): number {
  const open = terms.openForAll(state).length + (attempt?.wall?.open.length ?? 0);
  return Math.min(open, squareCount(terms.shape(state.deal)));
}

function choicesFor(
  terms: RaceTerms,
  state: RaceState,
  attempt?: Attempt,
): readonly string[] | null {
  const { deal } = state;
  if (!deal.choices) return null;
  const isHalfOpen = 2 * squaresOpen(terms, state, attempt) >= squareCount(terms.shape(deal));
  return isHalfOpen ? deal.choices : null;
}

function worthAt({ points }: RaceTerms, { length }: RaceState, seconds: number): number {
  return points.solving + Math.round(points.wholeTime * (1 - seconds / length));
}

function pointsFor(terms: RaceTerms, state: RaceState, { wall, solved }: Attempt): number {
  const forPairs = wall ? terms.pointsForPairs(wall) : 0;
  return forPairs + (solved ? worthAt(terms, state, solved.seconds) : 0);
}
