// Five rebuses with no matching: each wall opens by itself, until its player stops it to answer.
// Every seat has the same rebuses, on a wall of its own.
import * as v from 'valibot';
import { pickSeveral } from '../../library/picking';
import { range, sum } from '../../numbers';
import { seededRandom } from '../../random';
import { CANVAS, Shape, squareCount } from '../../rebus/art/grid';
import { Piece } from '../../rebus/art/render';
import { DIFFICULTIES, Puzzle, Verdict } from '../../rebus/puzzle';
import { hideRebus, readingOf, solutionOf } from '../../rebus/secret-rebus';
import { Refusal } from '../../refusal';
import { GUESS, VERDICT, WHOLE } from '../../schemas';
import { Seat } from '../../seats';
import { CLOCK_ACTION } from '../clock';
import { Kit, NOT_NOW, NO_JUDGE, RoundRules, RoundStep } from '../round';

export const QUICK_SHAPE: Shape = { columns: CANVAS.columns, rows: CANVAS.rows };
export const QUICK_SQUARES = squareCount(QUICK_SHAPE);
export const QUICK_REBUSES = 5;
export const POINTS_A_SQUARE = 10;
/** The squares that a wrong guess opens. */
export const PENALTY = 3;
/** Milliseconds for a square to turn. */
const TURN = 700;

/** How far a seat has got. */
interface Progress {
  /** For each rebus that is over; 0 if it was passed. */
  readonly scores: readonly number[];
  /** How many squares of the present wall are open. */
  readonly open: number;
}

interface QuickDeal {
  /** Settles the order in which the squares open. */
  readonly seed: string;
  /** Library ids, in the order of play. */
  readonly puzzles: readonly string[];
  readonly seats: readonly Progress[];
}

interface Player extends Progress {
  /** A `fresh` wall has yet to start. In `answer` it stands open, with its answer. */
  readonly phase: 'fresh' | 'opening' | 'stopped' | 'answer' | 'over';
  /** The last guess was close, and has earned one more. */
  readonly secondTry: boolean;
  /** Milliseconds between squares, and until the next. */
  readonly pace: number;
  readonly wait: number;
}

interface QuickState extends QuickDeal {
  readonly seats: readonly Player[];
}

/** A wrong guess is `free` once the whole wall is open. */
export interface QuickEvent {
  readonly type: Verdict | 'free' | 'opened' | 'all-open' | 'stopped' | 'passed' | 'moved-on';
  readonly only: Seat;
}

export interface QuickView extends Progress, Pick<Player, 'phase'> {
  /** What a right answer scores now. */
  readonly worth: number;
  /** Whether its rebus and the judge are in hand. */
  readonly ready: boolean;
  readonly squares: readonly { readonly face: 'number' | 'puzzle'; readonly piece?: Piece }[];
  /** The square that opened last. */
  readonly latest: number | null;
  readonly solution: { readonly answer: string; readonly reading: string } | null;
  /** The ids of the rebuses that are over. */
  readonly played: readonly string[];
}

const PROGRESS = v.object({
  scores: v.array(WHOLE),
  open: v.pipe(WHOLE, v.maxValue(QUICK_SQUARES)),
});
const PRESSES = ['stop', 'pass', 'next'] as const;
const INTENT = v.variant('type', [GUESS, v.object({ type: v.picklist(['start', ...PRESSES]) })]);
const ACTION = v.variant('type', [
  v.object({ type: v.literal('start'), seat: WHOLE, pace: WHOLE }),
  v.object({ type: v.literal('guess'), seat: WHOLE, verdict: VERDICT }),
  v.object({ type: v.picklist([...PRESSES, 'retire']), seat: WHOLE }),
  CLOCK_ACTION,
]);

export interface QuickRound {
  deal: QuickDeal;
  state: QuickState;
  intent: v.InferOutput<typeof INTENT>;
  action: v.InferOutput<typeof ACTION>;
  event: QuickEvent;
  view: QuickView;
}

/** What someone with no seat sees. */
const ONLOOKER: Player = {
  scores: [],
  open: 0,
  phase: 'fresh',
  secondTry: false,
  pace: 0,
  wait: 0,
};

export const QUICK_ROUND: RoundRules<QuickRound> = {
  kind: 'quick',
  name: 'Quick round',
  atOnce: true,
  schemas: {
    deal: v.object({
      seed: v.string(),
      puzzles: v.array(v.string()),
      seats: v.pipe(v.array(PROGRESS), v.nonEmpty()),
    }),
    action: ACTION,
    intent: INTENT,
  },
  pick: ({ picking }) => pickSeveral(QUICK_REBUSES, picking),
  deal: ({ chance, matchWins }, picked) => ({
    seed: `${chance('quick').below(2 ** 31)}`,
    puzzles: DIFFICULTIES.flatMap((easiest) =>
      picked.flatMap(({ id, difficulty }) => (difficulty === easiest ? id : [])),
    ),
    seats: matchWins.map(() => ({ scores: [], open: 0 })),
  }),
  begin: (deal) => ({
    ...deal,
    seats: deal.seats.map(({ scores, open }): Player => {
      const resumed = scores.length < deal.puzzles.length ? 'stopped' : 'over';
      return { ...ONLOOKER, scores, open, phase: open || scores.length ? resumed : 'fresh' };
    }),
  }),
  act(state, seat, intent, kit) {
    if (intent.type === 'start') {
      return { type: 'start', seat, pace: TURN + Math.round(kit.readingTime / 2) };
    }
    if (intent.type !== 'guess') return { type: intent.type, seat };
    const player = state.seats.at(seat);
    if (player?.phase !== 'stopped') return NOT_NOW;
    const puzzle = puzzleOf(state, player, kit);
    const verdict = puzzle && kit.judge()?.(puzzle, intent.text);
    return verdict ? { type: 'guess', seat, verdict } : NO_JUDGE;
  },
  // A seat that nobody plays would keep the round from ending.
  overrule: (state, { type }) =>
    type === 'skip' ? { type: 'retire', seat: turn(state) } : NOT_NOW,
  apply,
  view,
  turn,
  due({ seats }) {
    const waits = seats.flatMap(({ phase, wait }) => (phase === 'opening' ? wait : []));
    return waits.length ? { waitsFor: 'clock', tick: Math.min(...waits) } : null;
  },
  shown: ({ puzzles, seats }) =>
    puzzles.slice(0, Math.max(...seats.map(({ scores, open }) => scores.length + Math.sign(open)))),
  result({ seats, puzzles }) {
    if (seats.some(({ scores }) => scores.length < puzzles.length)) return null;
    const totals = seats.map(({ scores }) => sum(scores));
    const best = Math.max(...totals);
    const isSole = best > 0 && totals.indexOf(best) === totals.lastIndexOf(best);
    return { winner: isSole ? totals.indexOf(best) : null, cents: seats.map(() => 0) };
  },
};

function turn({ seats, puzzles }: QuickState): Seat {
  return Math.max(
    0,
    seats.findIndex(({ scores }) => scores.length < puzzles.length),
  );
}

/** An open wall is still worth one square. */
function worth({ open }: Progress): number {
  return POINTS_A_SQUARE * (QUICK_SQUARES - open + 1);
}

function puzzleOf(
  { puzzles }: QuickState,
  { scores, phase }: Player,
  kit: Kit,
): Puzzle | undefined {
  const id = puzzles.at(scores.length - Number(phase === 'answer'));
  return id === undefined ? id : kit.puzzle(id);
}

type Change = readonly [Partial<Player>, QuickEvent['type']?];

function apply(state: QuickState, action: QuickRound['action']): RoundStep<QuickRound> | Refusal {
  const changes = state.seats.map((player, seat) =>
    'seat' in action && action.seat !== seat ? null : changeIn(player, action, state),
  );
  if (!changes.some(Boolean)) return NOT_NOW;
  const seats = state.seats.map((player, seat) => ({ ...player, ...changes[seat]?.[0] }));
  const events = changes.flatMap((change, only) => (change?.[1] ? { type: change[1], only } : []));
  return { state: { ...state, seats }, events };
}

function changeIn(
  player: Player,
  action: QuickRound['action'],
  { puzzles }: QuickDeal,
): Change | null {
  const { phase, open, scores } = player;
  const openOne = (pace: number): Change =>
    open < QUICK_SQUARES
      ? [{ phase: 'opening', open: open + 1, pace, wait: pace }, 'opened']
      : [{ phase: 'stopped' }, 'all-open'];
  const end = (score: number): Change => [
    { phase: 'answer', scores: [...scores, score], open: 0, secondTry: false },
    score ? 'right' : 'passed',
  ];
  switch (action.type) {
    case 'start':
      return phase === 'fresh' || phase === 'stopped' ? openOne(action.pace) : null;
    case 'elapse': {
      const wait = player.wait - action.milliseconds;
      if (phase !== 'opening') return null;
      return wait > 0 ? [{ wait }] : openOne(player.pace);
    }
    case 'pause':
    case 'stop':
      return phase === 'opening' ? [{ phase: 'stopped' }, 'stopped'] : null;
    case 'pass':
      return phase === 'stopped' ? end(0) : null;
    case 'retire':
      if (scores.length === puzzles.length) return null;
      return [
        { phase: 'over', open: 0, scores: puzzles.map((_, index) => scores[index] ?? 0) },
        'moved-on',
      ];
    case 'next':
      if (phase !== 'answer') return null;
      return [{ phase: scores.length < puzzles.length ? 'fresh' : 'over' }, 'moved-on'];
    case 'guess':
      if (phase !== 'stopped') return null;
      if (action.verdict === 'right') return end(worth(player));
      if (action.verdict === 'close' && !player.secondTry) return [{ secondTry: true }, 'close'];
      return [
        { open: Math.min(QUICK_SQUARES, open + PENALTY), secondTry: false },
        open < QUICK_SQUARES ? 'wrong' : 'free',
      ];
  }
}

/** A closed square is given no piece, so a device holds nothing that it hides. */
function view(state: QuickState, viewer: Seat | null, kit: Kit): QuickView {
  const player = viewer === null ? ONLOOKER : state.seats[viewer];
  const { phase, scores, open } = player;
  const puzzle = puzzleOf(state, player, kit);
  const artwork = puzzle && kit.artwork(puzzle);
  const rebus = puzzle && artwork && hideRebus(puzzle, artwork, QUICK_SHAPE);
  const opened = seededRandom('quick', state.seed, scores.length)
    .shuffle(range(QUICK_SQUARES).map((index) => index + 1))
    .slice(0, phase === 'answer' ? QUICK_SQUARES : open);
  return {
    phase,
    scores,
    open,
    worth: worth(player),
    ready: phase === 'over' || (!!kit.judge() && !!rebus),
    squares: range(QUICK_SQUARES).map((index) =>
      rebus && opened.includes(index + 1)
        ? { face: 'puzzle', piece: rebus.pieces[index] }
        : { face: 'number' },
    ),
    latest: opened.at(-1) ?? null,
    solution:
      rebus && phase === 'answer'
        ? { answer: rebus.puzzle.answer, reading: readingOf(solutionOf(rebus).clues) }
        : null,
    played: state.puzzles.slice(0, scores.length),
  };
}
