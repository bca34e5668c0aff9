import { Random } from '../../random';
import { Piece } from '../../rebus/art/render';
import { readRebus } from '../../rebus/notation';
import { Judge, Puzzle, Verdict } from '../../rebus/puzzle';
import { ALL_CARS, CARS, Car, Clock } from '../car/car-round';
import { OpenRebus } from '../../rebus/open-rebus';
import { Refusal } from '../../refusal';

export const REBUSES = 2;
export const FIRST_PRIZE_CENTS = 100_00;
const MILLISECONDS = { standard: 10_000, double: 20_000, off: null } as const;
/** As many as can be read out in a breath. */
const MOST_CLUES = 6;

/** The rebus shows only while `running`, so that every look at it is paid for in time. */
export const DOUBLE_PLAY_PHASES = ['ready', 'running', 'answering', 'paused', 'over'] as const;

export interface DoublePlay {
  readonly puzzles: readonly Puzzle[];
  readonly car: Car;
  /** Answers are spoken, and a host rules on them. */
  readonly hosted: boolean;
  readonly clock: Clock;
  /** Milliseconds; null with the clock off. */
  readonly timeLeft: number | null;
  readonly phase: (typeof DOUBLE_PLAY_PHASES)[number];
  readonly solved: number;
  /** The last answer was close, and the clock waits for one more. */
  readonly secondTry: boolean;
}

/** `start` uncovers the rebus and runs the clock, whenever it is stopped. `solve` stops it. */
export type DoublePlayIntent =
  | { readonly type: 'start' | 'solve' | 'give-up' }
  | { readonly type: 'choose-clock'; readonly clock: Clock }
  | { readonly type: 'guess'; readonly text: string }
  | { readonly type: 'rule'; readonly right: boolean };

/** Only whoever keeps the time adds to the players' intents. */
export type DoublePlayAction =
  | DoublePlayIntent
  | { readonly type: 'elapse'; readonly milliseconds: number }
  | { readonly type: 'pause' };

/** None holds the text of a guess, since a near miss would give the answer away. */
export interface DoublePlayEvent {
  readonly type:
    'clock-chosen' | 'started' | 'ticked' | 'paused' | 'stopped' | Verdict | 'time-up' | 'gave-up';
}

export interface DoublePlayStep {
  readonly round: DoublePlay;
  readonly event: DoublePlayEvent;
}

export function suitsDoublePlay({ difficulty, rebus }: Puzzle): boolean {
  return difficulty === 'easy' && readRebus(rebus).length <= MOST_CLUES;
}

export function dealDoublePlay(
  puzzles: readonly Puzzle[],
  random: Random,
  clock: Clock,
  hosted = false,
): DoublePlay {
  const [car, timeLeft] = [random.pick(ALL_CARS), MILLISECONDS[clock]];
  return { puzzles, car, hosted, clock, timeLeft, phase: 'ready', solved: 0, secondTry: false };
}

export function actInDoublePlay(
  round: DoublePlay,
  action: DoublePlayAction,
  judge: Judge,
): DoublePlayStep | Refusal {
  const { phase } = round;
  if (phase === 'over') return { refused: 'The round is over.' };
  switch (action.type) {
    case 'choose-clock': {
      if (phase !== 'ready') return { refused: 'The clock is chosen before the start.' };
      const { clock } = action;
      return step(round, 'clock-chosen', { clock, timeLeft: MILLISECONDS[clock] });
    }
    case 'start':
      if (phase === 'running') return { refused: 'The clock is running.' };
      return step(round, 'started', { phase: 'running' });
    case 'give-up':
      if (phase === 'ready') return { refused: 'The round has not started.' };
      return step(round, 'gave-up', { phase: 'over' });
    case 'guess':
    case 'rule':
      return answer(round, action, judge);
  }
  if (phase !== 'running') return { refused: 'The clock is stopped.' };
  switch (action.type) {
    case 'solve':
      return step(round, 'stopped', { phase: 'answering' });
    case 'pause':
      return step(round, 'paused', { phase: 'paused' });
    case 'elapse':
      return elapse(round, action.milliseconds);
  }
}

function step(
  round: DoublePlay,
  type: DoublePlayEvent['type'],
  change: Partial<DoublePlay>,
): DoublePlayStep {
  return { round: { ...round, secondTry: false, ...change }, event: { type } };
}

function elapse(round: DoublePlay, milliseconds: number): DoublePlayStep | Refusal {
  if (round.timeLeft === null) return { refused: 'The clock is off.' };
  if (!(milliseconds > 0)) return { refused: 'Time only runs forwards.' };
  const timeLeft = Math.max(0, round.timeLeft - milliseconds);
  return timeLeft
    ? step(round, 'ticked', { timeLeft })
    : step(round, 'time-up', { timeLeft, phase: 'over' });
}

function answer(
  round: DoublePlay,
  action: Extract<DoublePlayIntent, { type: 'guess' | 'rule' }>,
  judge: Judge,
): DoublePlayStep | Refusal {
  if (round.phase !== 'answering') return { refused: 'Stop the clock before you answer.' };
  if (action.type === 'guess') return ruled(round, judge(round.puzzles[round.solved], action.text));
  if (!round.hosted) return { refused: 'This round has no host.' };
  return ruled(round, action.right ? 'right' : 'wrong');
}

function ruled(round: DoublePlay, verdict: Verdict): DoublePlayStep {
  if (verdict === 'right') {
    const solved = round.solved + 1;
    return step(round, 'right', { solved, phase: solved === REBUSES ? 'over' : 'paused' });
  }
  return verdict === 'close' && !round.secondTry
    ? step(round, 'close', { secondTry: true })
    : step(round, 'wrong', { phase: 'running' });
}

/** The first prize is kept, whatever becomes of the second. */
export function doublePlayWinnings({ solved, car }: DoublePlay): {
  cash: number;
  carCents: number;
} {
  return {
    cash: solved > 0 ? FIRST_PRIZE_CENTS : 0,
    carCents: solved === REBUSES ? CARS[car].cents : 0,
  };
}

/** What anyone in the studio can see. */
export interface DoublePlayView extends Omit<DoublePlay, 'puzzles'> {
  /** The rebus on show; null while it is covered. */
  readonly piece: Piece | null;
  /** Those that have been solved and, at the end, both. */
  readonly revealed: readonly OpenRebus[];
  readonly outcome: 'won' | 'lost' | null;
}

/** `rebuses` are the round's puzzles, drawn. */
export function doublePlayView(round: DoublePlay, rebuses: readonly OpenRebus[]): DoublePlayView {
  const { car, hosted, clock, timeLeft, phase, solved, secondTry } = round;
  const over = phase === 'over';
  return {
    car,
    hosted,
    clock,
    timeLeft,
    phase,
    solved,
    secondTry,
    piece: phase === 'running' ? rebuses[solved].piece : null,
    revealed: over ? rebuses : rebuses.slice(0, solved),
    outcome: over ? (solved === REBUSES ? 'won' : 'lost') : null,
  };
}
