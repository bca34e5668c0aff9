// The bonus round of a match that was won in a room. The server keeps its time.
import {
  Clock,
  Round,
  RoundEvent,
  RoundView,
  act,
  centsWon,
  dealRound,
  failuresAfter,
  roundOutcome,
  roundView,
  timeAllowed,
} from '../rounds/car/car-round';
import {
  DoublePlay,
  DoublePlayAction,
  DoublePlayEvent,
  DoublePlayView,
  REBUSES,
  actInDoublePlay,
  dealDoublePlay,
  doublePlayView,
  doublePlayWinnings,
  suitsDoublePlay,
} from '../rounds/double-play/double-play';
import { BonusRound } from '../rounds/wall/rulesets/ruleset';
import { Refusal } from '../refusal';
import { pickUnseen, puzzlesToDeal } from '../library/choice';
import { Puzzle, Verdict } from '../rebus/puzzle';
import { BonusIntent, SetUp } from './protocol';
import { Studio } from './studio';

interface CarBonus {
  readonly kind: 'car';
  readonly round: Round;
  readonly status: 'ready' | 'paused' | 'running';
  readonly clock: Clock;
  /** Car rounds that the room has lost since it won one. */
  readonly failures: number;
}

export type Bonus = CarBonus | { readonly kind: 'double-play'; readonly round: DoublePlay };

export type BonusView =
  | { readonly kind: 'car'; readonly view: RoundView & Pick<CarBonus, 'status' | 'clock'> }
  | { readonly kind: 'double-play'; readonly view: DoublePlayView };

export type BonusEvent = RoundEvent | DoublePlayEvent;

export type BonusAction = BonusIntent | Exclude<DoublePlayAction, BonusIntent>;

export interface BonusStep {
  readonly bonus: Bonus;
  readonly event?: BonusEvent;
}

const NOT_IN_THIS_ROUND: Refusal = { refused: 'That cannot be done in this round now.' };

export function dealBonus(
  kind: BonusRound,
  { clock, choice, seen }: SetUp,
  so: { readonly failures: number; readonly dealt: readonly string[]; readonly hosted: boolean },
  studio: Studio,
): Bonus {
  const { catalogue, random } = studio;
  const { failures, dealt, hosted } = so;
  if (kind === 'car') {
    const round = dealRound(random, timeAllowed(clock, failures));
    return { kind, round, status: 'ready', clock, failures };
  }
  let left = catalogue.filter(
    ({ id }) => id !== dealt.at(-1) && suitsDoublePlay(studio.puzzle(id)),
  );
  const puzzles: Puzzle[] = [];
  while (puzzles.length < REBUSES) {
    const picked = pickUnseen(puzzlesToDeal(left, choice), [...seen, ...dealt], random);
    left = left.filter((entry) => entry !== picked);
    puzzles.push(studio.puzzle(picked.id));
  }
  return { kind, round: dealDoublePlay(puzzles, random, clock, hosted) };
}

/** A guess comes with its verdict, so that a better judge never rewrites a round. */
export function actInBonus(
  bonus: Bonus,
  action: BonusAction,
  verdict: Verdict = 'wrong',
): BonusStep | Refusal {
  if (bonus.kind === 'car') return actInCarRound(bonus, action);
  if (action.type === 'call') return NOT_IN_THIS_ROUND;
  const step = actInDoublePlay(bonus.round, action, () => verdict);
  return 'refused' in step ? step : { bonus: { ...bonus, round: step.round }, event: step.event };
}

function actInCarRound(bonus: CarBonus, action: BonusAction): BonusStep | Refusal {
  const { round, status, failures } = bonus;
  if (action.type === 'choose-clock' && status === 'ready') {
    const { clock } = action;
    return {
      bonus: { ...bonus, clock, round: { ...round, timeLeft: timeAllowed(clock, failures) } },
    };
  }
  if (status !== 'running') {
    return action.type === 'start' ? { bonus: { ...bonus, status: 'running' } } : NOT_IN_THIS_ROUND;
  }
  if (action.type === 'pause') return { bonus: { ...bonus, status: 'paused' } };
  if (action.type !== 'call' && action.type !== 'elapse') return NOT_IN_THIS_ROUND;
  const step = act(round, action);
  return 'refused' in step ? step : { bonus: { ...bonus, round: step.round }, event: step.event };
}

export function isBonusOver({ kind, round }: Bonus): boolean {
  return kind === 'car' ? !!roundOutcome(round) : round.phase === 'over';
}

export function isClockRunning(bonus: Bonus): boolean {
  const status = bonus.kind === 'car' ? bonus.status : bonus.round.phase;
  return status === 'running' && bonus.round.timeLeft !== null && !isBonusOver(bonus);
}

export function bonusWinnings(bonus: Bonus | null): { cash: number; carCents: number } {
  if (bonus?.kind === 'double-play') return doublePlayWinnings(bonus.round);
  return { cash: 0, carCents: bonus ? centsWon(bonus.round) : 0 };
}

export function carFailuresAfter(bonus: Bonus | null, before: number): number {
  return bonus?.kind === 'car' ? failuresAfter(bonus.round, before) : before;
}

/** The puzzle that a Double Play is waiting to hear. */
export function puzzleInBonus(bonus: Bonus): Puzzle | undefined {
  return bonus.kind === 'double-play' ? bonus.round.puzzles.at(bonus.round.solved) : undefined;
}

export function bonusView(bonus: Bonus, studio: Studio): BonusView {
  if (bonus.kind === 'double-play') {
    const { kind, round } = bonus;
    return {
      kind,
      view: doublePlayView(
        round,
        round.puzzles.map((one) => studio.openRebus(one)),
      ),
    };
  }
  const { kind, round, status, clock } = bonus;
  return { kind, view: { ...roundView(round), status, clock } };
}
