// The games that a room plays between one visit to the lobby and the next.
import { Level } from '../computer/skills';
import { GameRecord, recordOf } from '../game/record';
import { Game, openGame } from '../game/referee';
import { act } from '../game/rules';
import { BonusRound } from '../game/ruleset';
import { rulesetOf } from '../game/rulesets';
import { FRESH_TALLY, Tally, decidesMatch, talliesAfter, talliesForNext } from '../game/series';
import { Deal, GameEvent, SavedAction, Seat, Verdict, forTurn, outcomeOf } from '../game/state';
import { Puzzle } from '../rebus/puzzle';
import {
  Bonus,
  BonusAction,
  BonusEvent,
  BonusStep,
  actInBonus,
  bonusWinnings,
  carFailuresAfter,
  isClockRunning,
} from './bonus';
import { ClockReading, Pause, SetUp } from './protocol';
import { Seating, seatNames } from './seating';

export interface Buzz {
  readonly seat: Seat;
  /** When it was pressed, allowing for the device's delay. */
  readonly pressedAt: number;
}

interface Dealt {
  readonly id: string;
  /** For the computer's chance. */
  readonly seed: string;
  readonly puzzle: Puzzle;
}

export type SeriesEntry =
  /** With a set-up, it begins a series. */
  | ({ readonly type: 'dealt'; readonly deal: Deal; readonly setUp?: SetUp } & Dealt)
  | { readonly type: 'acted'; readonly action: SavedAction }
  /** A buzz that waits a moment for any that was pressed sooner. */
  | ({ readonly type: 'buzzing' } & Buzz)
  | { readonly type: 'paused'; readonly pause: Pause }
  | { readonly type: 'bonus-dealt'; readonly bonus: Bonus }
  /** Runs the bonus round's clock on, and then makes the action, if it has one. */
  | {
      readonly type: 'bonus-acted';
      readonly action?: BonusAction;
      readonly verdict?: Verdict;
      readonly madeAt?: number;
    };

export interface Series extends Dealt {
  readonly setUp: SetUp;
  /** The names and the computers as they were at the start. */
  readonly names: readonly string[];
  readonly computers: readonly (Level | null)[];
  readonly gamesBefore: number;
  /** From the games before this one. */
  readonly tallies: readonly Tally[];
  /** Ids of the puzzles that it has dealt. */
  readonly puzzlesDealt: readonly string[];
  /** Without its rebus, which is drawn only when it is needed. */
  readonly game: Game;
  readonly playedAt: number;
  readonly buzzes: readonly Buzz[];
  /** The move at which a speed round's wall last began to run. */
  readonly runningFrom: number;
  readonly pause: Pause;
  readonly bonus: Bonus | null;
  /** The time that the bonus round's clock has been run up to. */
  readonly clockAt: number;
  readonly carFailures: number;
}

export interface Standing extends Tally {
  readonly name: string;
}

/** What everyone sees happen. */
export interface Happenings {
  readonly events: readonly GameEvent[];
  readonly bonusEvent?: BonusEvent;
  readonly clock?: ClockReading;
}

interface SeriesStep extends Happenings {
  readonly series: Series;
}

/** The most milliseconds that one entry takes off a clock, so that an outage costs nobody a car. */
const LONGEST_TICK = 1200;

export function withSeriesEntry(
  series: Series | null,
  entry: SeriesEntry & { readonly at: number },
  room: Seating & { readonly move: number },
): SeriesStep {
  if (entry.type === 'dealt') return { series: withDeal(series, entry, room), events: [] };
  if (!series) throw new Error('This room has a move but no game.');
  if (entry.type === 'buzzing') {
    const { seat, pressedAt } = entry;
    return { series: { ...series, buzzes: [...series.buzzes, { seat, pressedAt }] }, events: [] };
  }
  if (entry.type === 'paused') return { series: { ...series, pause: entry.pause }, events: [] };
  if (entry.type === 'bonus-dealt') {
    const { bonus } = entry;
    const drawn = bonus.kind === 'double-play' ? bonus.round.puzzles.map(({ id }) => id) : [];
    return {
      series: { ...series, bonus, puzzlesDealt: [...series.puzzlesDealt, ...drawn] },
      events: [],
    };
  }
  if (entry.type === 'bonus-acted') return withBonusAction(series, entry);
  const { game, events } = withAction(series.game, entry.action);
  const runs = events.some(({ type }) => ['speed-round', 'shut-out', 'undone'].includes(type));
  const runningFrom = runs ? room.move + 1 : series.runningFrom;
  return {
    series: { ...series, game, playedAt: entry.at, buzzes: [], runningFrom, pause: null },
    events,
  };
}

function withDeal(
  last: Series | null,
  { id, seed, puzzle, deal, setUp, at }: Extract<SeriesEntry, { type: 'dealt' }> & { at: number },
  seating: Seating,
): Series {
  const fresh = {
    id,
    seed,
    puzzle,
    game: openGame(deal),
    playedAt: at,
    buzzes: [],
    runningFrom: 0,
    pause: null,
    bonus: null,
    clockAt: at,
  };
  if (setUp) {
    const [names, computers] = [seatNames(seating), seating.seats];
    const tallies = names.map(() => FRESH_TALLY);
    return {
      ...fresh,
      setUp,
      names,
      computers,
      gamesBefore: 0,
      tallies,
      puzzlesDealt: [puzzle.id],
      carFailures: 0,
    };
  }
  if (!last) throw new Error('This room has a game but no set-up.');
  return {
    ...last,
    ...fresh,
    gamesBefore: last.gamesBefore + 1,
    tallies: withBonusWinnings(last, talliesForNext(last.tallies, last.game.state)),
    carFailures: carFailuresAfter(last.bonus, last.carFailures),
    puzzlesDealt: [...last.puzzlesDealt, puzzle.id],
  };
}

function withAction(
  before: Game,
  action: SavedAction,
): { game: Game; events: readonly GameEvent[] } {
  const actions = [...before.actions, action];
  if (action.type === 'undo') {
    return { game: openGame(before.state.deal, actions), events: [{ type: 'undone' }] };
  }
  const step = act(before.state, action);
  if ('refused' in step) throw new Error(`This room breaks its own rules: ${step.refused}`);
  const { state, events } = step;
  return { game: { state, actions, history: [...before.history, ...events] }, events };
}

/** An action that comes as time runs out is too late, and is left out. */
function withBonusAction(
  series: Series,
  {
    action,
    verdict,
    at,
    madeAt = at,
  }: Extract<SeriesEntry, { type: 'bonus-acted' }> & { at: number },
): SeriesStep {
  if (!series.bonus) throw new Error('This room has no bonus round.');
  const milliseconds = Math.min(LONGEST_TICK, madeAt - series.clockAt);
  const tried = (last: BonusStep, next: BonusAction): BonusStep => {
    const step = actInBonus(last.bonus, next, verdict);
    return 'refused' in step ? last : step;
  };
  const timed = tried({ bonus: series.bonus }, { type: 'elapse', milliseconds });
  const { bonus, event } = action ? tried(timed, action) : timed;
  // Servers' clocks differ a little. One that is further behind has been set back.
  const ranTo = Math.min(Math.max(series.clockAt, madeAt), at + LONGEST_TICK);
  // A clock starts when the devices are told, not when the button was pressed.
  const clockAt = isClockRunning(series.bonus) ? ranTo : at;
  return { series: { ...series, bonus, clockAt }, events: [], bonusEvent: event };
}

function withBonusWinnings({ bonus, game }: Series, tallies: readonly Tally[]): Tally[] {
  const { cash, carCents } = bonusWinnings(bonus);
  return forTurn(game.state, tallies, (tally) => ({
    ...tally,
    winnings: tally.winnings + cash + carCents,
  }));
}

/** The bonus round that the game on the wall has earned. The computer has no use for a car. */
export function bonusRoundDue(series: Series, { seats }: Seating): BonusRound | null {
  const { state } = series.game;
  const earned = wonMatchIn(series) && !series.bonus && !seats[state.turn];
  return earned ? rulesetOf(state.deal).bonusRound : null;
}

/** One seat has nobody to play a match against. */
export function isMatch({ setUp, names }: Series): boolean {
  return setUp.match && names.length > 1;
}

export function wonMatchIn(series: Series): boolean {
  return isMatch(series) && decidesMatch(series.tallies, series.game.state);
}

/** Null until the game is over. */
export function recordIn(series: Series): GameRecord | null {
  const { id, names, computers, puzzle, playedAt, game } = series;
  if (!outcomeOf(game.state)) return null;
  const wonMatch = wonMatchIn(series);
  const { cash, carCents } = bonusWinnings(series.bonus);
  const finished = { ...game, id, at: playedAt, puzzle: puzzle.id, names, computers, wonMatch };
  return recordOf(finished, carCents, cash);
}

export function standingsOf(series: Series): Standing[] {
  const { names, tallies, game } = series;
  return withBonusWinnings(series, talliesAfter(tallies, game.state)).map((tally, seat) => ({
    ...tally,
    name: names[seat],
  }));
}
