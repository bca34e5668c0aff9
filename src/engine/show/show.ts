// A show is its set-up, the standings so far and the rounds in play, as a fold of its entries. A
// page and a room fold the same ones.
import { PackRun, afterDealing } from '../packs/play/pack-run';
import { Puzzle } from '../rebus/puzzle';
import { Refusal } from '../refusal';
import { ClockAction } from '../rounds/clock';
import { Due, RoundEvent, RoundResult, RoundRules, Typed } from '../rounds/round';
import { roundOf } from '../rounds/rounds';
import { Computers, Seat } from '../seats';
import { Standings, Tally, decidesMatch, talliesAfter, withNewMatch } from './standings';

export interface ShowSetUp {
  /** The kind of round that its games are, if not the wall. */
  readonly round?: string;
  /** The id of a ruleset other than the default. */
  readonly rules?: string;
  /** First to two games, then the bonus round. */
  readonly match?: boolean;
}

/** All that a game needs to know of those before it. */
export interface Beginning extends Standings {
  readonly setUp: ShowSetUp;
  /** Only in a show that plays a pack through. */
  readonly run?: PackRun;
}

export interface Round {
  readonly rules: RoundRules;
  readonly deal: unknown;
  readonly actions: readonly Typed[];
  readonly state: unknown;
}

export interface Show extends Beginning {
  /** Tells its game from every other. */
  readonly id: string;
  readonly puzzle?: Puzzle;
  readonly game: Round;
  /** What the game earned. Null if it has been played and paid, and nothing else is known of it. */
  readonly bonus?: Round | null;
}

export interface Dealt {
  readonly type: 'dealt';
  readonly id: string;
  readonly deal: unknown;
  readonly puzzle?: Puzzle;
  /** Only for a game that follows no other in this fold. */
  readonly begins?: Beginning;
}

export interface Acted {
  readonly type: 'acted';
  readonly action?: Typed;
  /** Milliseconds that a running clock has counted first. */
  readonly elapsed?: number;
}

export type ShowEntry =
  Dealt | { readonly type: 'bonus-dealt'; readonly kind: string; readonly deal: unknown } | Acted;

export interface ShowStep {
  readonly show: Show;
  readonly events: readonly RoundEvent[];
}

/** The most milliseconds that one entry takes off a clock, so that an outage costs nobody a car. */
export const LONGEST_TICK = 1200;
const USUAL_TICK = 1000;

/** Throws if the entry does not follow from those before it. */
export function withShowEntry(show: Show | null, entry: ShowEntry): ShowStep {
  if (entry.type === 'dealt') return { show: withDeal(show, entry), events: [] };
  if (!show) throw new Error('This show has a move but no game.');
  if (entry.type === 'bonus-dealt') {
    return { show: { ...show, bonus: begun(roundOf(entry.kind), entry.deal) }, events: [] };
  }
  const { action, elapsed = 0 } = entry;
  const time: ClockAction = { type: 'elapse', milliseconds: Math.min(LONGEST_TICK, elapsed) };
  const timed = elapsed > 0 && tickIn(show) !== null ? withAction(show, time) : null;
  const before = timed && 'show' in timed ? timed : { show, events: [] };
  const step = action ? withAction(before.show, action) : null;
  if (step && 'show' in step) return { ...step, events: [...before.events, ...step.events] };
  // An action that comes as time runs out is too late, and is left out.
  if (step && !timed) throw new Error(`This show breaks its own rules: ${step.refused}`);
  return before;
}

export function withAction(show: Show, action: Typed): ShowStep | Refusal {
  const round = roundIn(show);
  const step = round.rules.apply(round.state, action);
  if ('refused' in step) return step;
  const after = { ...round, actions: [...round.actions, action], state: step.state };
  return { show: { ...show, [show.bonus ? 'bonus' : 'game']: after }, events: step.events };
}

function withDeal(last: Show | null, { id, deal, puzzle, begins }: Dealt): Show {
  const beginning = begins ?? (last && beginningAfter(last));
  if (!beginning) throw new Error('This show has a game but no set-up.');
  const { setUp, run } = beginning;
  const show = { ...beginning, id, game: begun(roundOf(setUp.round), deal) };
  if (!puzzle) return show;
  return withPuzzle(run && !begins ? { ...show, run: afterDealing(run, puzzle) } : show, puzzle);
}

function begun(rules: RoundRules, deal: unknown): Round {
  return { rules, deal, actions: [], state: rules.begin(deal) };
}

function withPuzzle(show: Show, puzzle: Puzzle): Show {
  const { rules, state } = show.game;
  const game = { ...show.game, state: rules.withPuzzle?.(state, puzzle) ?? state };
  return { ...show, puzzle, game };
}

/** What another game would begin from. One that is not over counts for nothing. */
export function beginningAfter(show: Show): Beginning {
  const { setUp, gamesBefore, run, puzzle } = show;
  const result = resultOf(show.game);
  const tallies = withNewMatch(talliesIn(show), setUp);
  const played = result && puzzle && { answer: puzzle.answer, rebus: puzzle.rebus };
  const solver = result?.winner ?? undefined;
  return {
    setUp,
    gamesBefore: gamesBefore + Number(!!result),
    tallies,
    run: run && played ? { ...run, played: [...run.played, { ...played, solver }] } : run,
  };
}

/** The round on the stage. */
export function roundIn({ game, bonus }: Show): Round {
  return bonus ?? game;
}

export function resultOf(round?: Round | null): RoundResult | null {
  return round ? round.rules.result(round.state) : null;
}

/** Cents, so far. */
export function paidBy(bonus?: Round | null): number {
  return resultOf(bonus)?.cents[0] ?? bonus?.rules.banked?.(bonus.state) ?? 0;
}

/** A bonus round is its game's winner's. */
export function turnIn({ game, bonus }: Show): Seat {
  return (bonus && resultOf(game)?.winner) ?? game.rules.turn?.(game.state) ?? 0;
}

export function dueIn(show: Show, computers: Computers = []): Due | null {
  const { rules, state } = roundIn(show);
  return rules.due?.(state, show.bonus ? [] : computers) ?? null;
}

/** Milliseconds until a running clock is next told the time; null if none is running. */
export function tickIn(show: Show): number | null {
  const due = dueIn(show);
  return due?.waitsFor === 'clock' && due.tick !== null ? Math.min(USUAL_TICK, due.tick) : null;
}

/** The puzzle that a host is to rule on. */
export function answerIn(show: Show): Puzzle | undefined {
  const { rules, state } = roundIn(show);
  return rules.answer?.(state);
}

/** Ids of the puzzles that its game and its bonus round have put before the players. */
export function shownIn({ game, bonus }: Show): string[] {
  return [game, bonus].flatMap((round) => round?.rules.shown?.(round.state) ?? []);
}

/** The totals with the game and its bonus round, as far as those have paid. */
export function talliesIn({ tallies, game, bonus }: Show): readonly Tally[] {
  return talliesAfter(tallies, resultOf(game), paidBy(bonus));
}

/** One seat has nobody to play a match against. */
export function isMatch({ setUp, tallies }: Beginning): boolean {
  return !!setUp.match && tallies.length > 1;
}

export function wonMatch(show: Show): boolean {
  return isMatch(show) && decidesMatch(talliesIn(show), show.setUp);
}
