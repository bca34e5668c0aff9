// One wall opens a square at a time, and everyone answers in private. Stored rooms are replayed by
// these figures, so a change to one needs a new format.
import { Random, seededRandom } from '../../random';
import { CANVAS, Shape, squareCount, squaresOf } from '../../rebus/art/grid';
import { NO_ANSWERS, sitsOut, withAnswer } from '../answering';
import { CrowdRules, CrowdState, withSeat } from '../crowd-round';

export const REVEAL_SHAPE: Shape = { columns: CANVAS.columns, rows: CANVAS.rows };
export const REVEAL_SQUARES = squareCount(REVEAL_SHAPE);
export const REVEAL_POINTS = { solving: 200, closedWall: 800 } as const;
export const SQUARES_SAT_OUT = 3;

/** Milliseconds from one square to the next. */
export const PACE = { first: 800, usual: 1800, hurried: 900, beforeChoices: 1000 } as const;
/** The open wall stands for the time of this many more squares. */
const LAST_CALL = 6;

export interface RevealState extends CrowdState {
  readonly order: readonly number[];
  /** The squares that have opened, counting on through the last call. */
  readonly count: number;
  readonly milliseconds: number;
  /** How many of those who are awaited have finished. */
  readonly finished: number;
}

export function revealOrder(chance: Random): number[] {
  return chance.shuffle(squaresOf(REVEAL_SHAPE));
}

export function revealWorth(open: number): number {
  const closed = 1 - open / REVEAL_SQUARES;
  return REVEAL_POINTS.solving + Math.round(REVEAL_POINTS.closedWall * closed);
}

export const REVEAL: CrowdRules<RevealState> = {
  begin: (deal, { points, awaited }) => ({
    deal,
    attempts: points.map((brought) =>
      brought === undefined ? brought : { ...NO_ANSWERS, points: 0 },
    ),
    isOver: false,
    order: revealOrder(seededRandom('reveal', deal.seed)),
    count: 0,
    milliseconds: 0,
    awaited,
    finished: 0,
  }),
  apply(state, seat, action) {
    const { deal, attempts, count, awaited } = state;
    const before = attempts[seat];
    if (!before || (action.type !== 'guess' && action.type !== 'choose')) return null;
    // A square that opened while the answer was on its way does not count against it.
    const open = Math.min(REVEAL_SQUARES, (action.seen ?? count) < count ? count - 1 : count);
    const after = withAnswer(before, action, {
      answer: deal.puzzle.answer,
      choices: deal.choices && (choicesIn(state) ?? []),
      count,
      penalty: SQUARES_SAT_OUT,
      moment: { open, seconds: Math.round(state.milliseconds / 1000) },
    });
    if (!after) return null;
    const finished = state.finished + Number(after.finished && awaited.has(seat));
    return {
      ...state,
      attempts: withSeat(attempts, seat, {
        ...after,
        points: after.solved ? revealWorth(open) : 0,
      }),
      finished,
      isOver: finished > 0 && finished === awaited.size,
    };
  },
  tick,
  ticked: (state) => ({
    ...state,
    count: state.count + 1,
    milliseconds: state.milliseconds + tick(state),
    isOver: state.count + 1 >= REVEAL_SQUARES + LAST_CALL,
  }),
  cutShort: (state) => ({ ...state, isOver: true }),
  view(state) {
    const open = state.order.slice(0, state.count);
    const lastCall = ((REVEAL_SQUARES + LAST_CALL - state.count) * PACE.usual) / 1000;
    return {
      shape: REVEAL_SHAPE,
      open,
      takesStakes: false,
      secondsLeft: open.length < REVEAL_SQUARES ? null : lastCall,
      // Nobody can choose before half is open.
      worth: revealWorth(Math.max(open.length, state.deal.choices ? REVEAL_SQUARES / 2 : 0)),
      choices: choicesIn(state),
      hurried: isHurried(state),
    };
  },
  seatsView: ({ attempts, count }, seat) => ({
    sitsOut: sitsOut(attempts[seat] ?? NO_ANSWERS, count),
    choices: null,
    mostStake: null,
  }),
  isIdle: ({ attempts }, seat) => !!attempts[seat]?.finished,
};

function tick(state: RevealState): number {
  if (state.count === 0) return PACE.first;
  // Nobody can answer yet, so the wall does not linger.
  if (state.deal.choices && !choicesIn(state)) return PACE.beforeChoices;
  return isHurried(state) && state.count < REVEAL_SQUARES ? PACE.hurried : PACE.usual;
}

function isHurried({ finished, awaited }: RevealState): boolean {
  return finished > 0 && 2 * finished >= awaited.size;
}

function choicesIn({ deal, count }: RevealState): readonly string[] | null {
  return (2 * count >= REVEAL_SQUARES && deal.choices) || null;
}
