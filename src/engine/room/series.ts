// The games that a room plays between one visit to the lobby and the next.
import { GameRecord, recordOf } from '../show/record';
import { Game, openGame } from '../rounds/wall/referee';
import { act } from '../rounds/wall/rules';
import { BonusRound } from '../rounds/wall/rulesets/ruleset';
import { rulesetOf } from '../rounds/wall/rulesets/rulesets';
import { Tally, decidesMatch, termsAfter, talliesAfter, talliesForNext } from '../show/standings';
import { Deal, GameEvent, SavedAction, forTurn, outcomeOf } from '../rounds/wall/state';
import { Seat } from '../seats';
import { Puzzle, Verdict } from '../rebus/puzzle';
import {
  Bonus,
  BonusAction,
  BonusEvent,
  BonusStep,
  actInBonus,
  bonusWinnings,
  carFailuresAfter,
  isBonusOver,
  isClockRunning,
} from './bonus';
import { ClockReading, Pause, SetUp } from './protocol';
import type { Moment } from './permissions';
import { NO_PROPOSALS, ProposalEntry, Proposals, afterMove, withProposalEntry } from './proposals';
import { Played, Run, Score, unseated } from './runs';
import { Member, Seating, SeatingEntry, Team, teamNames, teamsIn } from './seating';
import { Choices, PLAIN_SET_UP } from './set-up';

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

/** What the first deal after the lobby starts from. */
export interface Beginning {
  readonly tallies: readonly Tally[];
  /** It takes up the run that these puzzles were left at. */
  readonly goesOn: boolean;
  /** Zero for the library's puzzles. */
  readonly packSize: number;
}

export type SeriesEntry =
  | ({ readonly type: 'dealt'; readonly deal: Deal; readonly begins?: Beginning } & Dealt)
  /** The finale has been shown, or nobody has moved for a long while. */
  | { readonly type: 'waited' }
  | ProposalEntry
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
  readonly packSize: number;
  /** The puzzles of the games before this one. */
  readonly played: readonly Played[];
  /** From the games before this one. */
  readonly tallies: readonly Tally[];
  /** Ids of the puzzles that it has dealt. */
  readonly puzzlesDealt: readonly string[];
  /** Without its rebus, which is drawn only when it is needed. */
  readonly game: Game;
  readonly playedAt: number;
  /** Who had each seat at the last move, and so whose game it is once it is over. */
  readonly teams: readonly Team[];
  /** Whose score each seat's is: its people's, or while it has none, the last that it had. */
  readonly owners: readonly Team[];
  /** The scores of those who are sitting this series out. */
  readonly resting: readonly Score[];
  /** In this game, or in its bonus round once that has begun. */
  readonly moves: number;
  /** Members who have hosted this game, and so may know its answer. */
  readonly hosts: readonly number[];
  readonly waited: boolean;
  readonly proposals: Proposals;
  readonly buzzes: readonly Buzz[];
  /** The move at which a speed round's wall last began to run. */
  readonly runningFrom: number;
  readonly pause: Pause;
  readonly bonus: Bonus | null;
  /** The time that the bonus round's clock has been run up to. */
  readonly clockAt: number;
  readonly carFailures: number;
}

/** A finished game. Its names are put in as it is sent, since they can still change. */
export interface Result {
  readonly record: GameRecord;
  readonly teams: readonly Team[];
}

/** What a series needs to know of its room. */
interface Surroundings extends Seating, Choices {
  readonly move: number;
  readonly run?: Run;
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
  room: Surroundings,
): SeriesStep & { readonly moved: boolean } {
  if (entry.type === 'dealt') {
    return { series: withDeal(series, entry, room), events: [], moved: true };
  }
  if (!series) throw new Error('This room has a move but no game.');
  const aside = (change: Partial<Series>): ReturnType<typeof withSeriesEntry> => ({
    series: { ...series, ...change },
    events: [],
    moved: false,
  });
  switch (entry.type) {
    case 'paused':
      return aside({ pause: entry.pause });
    case 'waited':
      return aside({ waited: true });
    case 'agreed':
    case 'declined':
      return aside({ proposals: withProposalEntry(series.proposals, entry) });
  }
  const step = withMove(series, entry, room);
  if (entry.type === 'bonus-acted' && !entry.action) return { ...step, moved: false };
  const { tag } = step.series.game.state.phase;
  const gameGoesOn = tag !== 'over' && !step.events.some(({ type }) => type === 'speed-round');
  const proposals = afterMove(series.proposals, gameGoesOn);
  const moves = entry.type === 'bonus-dealt' ? 0 : series.moves + 1;
  return { ...step, series: { ...step.series, moves, waited: false, proposals }, moved: true };
}

export function withSeating(series: Series, seating: Seating, entry: SeatingEntry): Series {
  const answered = entry.type === 'computer' && series.proposals.open?.power === 'hand-over';
  return {
    ...series,
    owners: teamsIn(seating).map((team, seat) =>
      team.members.length || series.owners[seat].computer ? team : series.owners[seat],
    ),
    hosts: [...new Set([...series.hosts, ...hostsIn(seating)])],
    ...(answered && { proposals: { ...series.proposals, open: null } }),
  };
}

function hostsIn({ members }: Seating): number[] {
  return members.flatMap(({ id, place }) => (place === 'host' ? id : []));
}

function withMove(
  series: Series,
  entry: Extract<SeriesEntry, { type: 'acted' | 'buzzing' | `bonus-${string}` }> & { at: number },
  room: Surroundings,
): SeriesStep {
  if (entry.type === 'buzzing') {
    const { seat, pressedAt } = entry;
    return { series: { ...series, buzzes: [...series.buzzes, { seat, pressedAt }] }, events: [] };
  }
  if (entry.type === 'bonus-dealt') {
    const { bonus } = entry;
    const drawn = bonus.kind === 'double-play' ? bonus.round.puzzles.map(({ id }) => id) : [];
    const puzzlesDealt = [...series.puzzlesDealt, ...drawn];
    return { series: { ...series, bonus, puzzlesDealt, hosts: hostsIn(room) }, events: [] };
  }
  if (entry.type === 'bonus-acted') return withBonusAction(series, entry);
  const { game, events } = withAction(series.game, entry.action);
  const runs = events.some(({ type }) => ['speed-round', 'shut-out', 'undone'].includes(type));
  const runningFrom = runs ? room.move + 1 : series.runningFrom;
  const teams = teamsIn(room);
  return {
    series: { ...series, game, playedAt: entry.at, teams, buzzes: [], runningFrom, pause: null },
    events,
  };
}

function withDeal(
  last: Series | null,
  { id, seed, puzzle, deal, begins, at }: Extract<SeriesEntry, { type: 'dealt' }> & { at: number },
  room: Surroundings,
): Series {
  const fresh = {
    id,
    seed,
    puzzle,
    game: openGame(deal),
    playedAt: at,
    teams: teamsIn(room),
    hosts: hostsIn(room),
    moves: 0,
    waited: false,
    proposals: NO_PROPOSALS,
    buzzes: [],
    runningFrom: 0,
    pause: null,
    bonus: null,
    clockAt: at,
  };
  if (begins) {
    const run = begins.goesOn ? room.run : undefined;
    return {
      ...fresh,
      setUp: room.setUp ?? PLAIN_SET_UP,
      packSize: begins.packSize,
      played: run?.played ?? [],
      owners: fresh.teams,
      resting: run ? unseated(run, fresh.teams) : [],
      tallies: begins.tallies,
      puzzlesDealt: [puzzle.id],
      carFailures: 0,
    };
  }
  if (!last) throw new Error('This room has a game but no set-up.');
  return {
    ...last,
    ...fresh,
    played: playedThrough(last),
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
export function isMatch({ setUp, tallies }: Series): boolean {
  return setUp.match && tallies.length > 1;
}

export function wonMatchIn(series: Series): boolean {
  return isMatch(series) && decidesMatch(series.tallies, series.game.state);
}

export function momentOf({ game, bonus, waited }: Series): Moment {
  const { phase, turn } = game.state;
  if (bonus && !isBonusOver(bonus)) return { stage: 'bonus', turn, waited };
  if (phase.tag === 'speed' && phase.wall === 'ready') return { stage: 'tie-break', turn, waited };
  return { stage: phase.tag === 'over' ? 'over' : 'game', turn, waited };
}

/** The puzzles of the games that are over, this one included. */
export function playedThrough({ played, puzzle, game }: Series): readonly Played[] {
  const { answer, rebus } = puzzle;
  return outcomeOf(game.state) ? [...played, { answer, rebus }] : played;
}

export function packIsPlayed({ packSize, played }: Series): boolean {
  return packSize === played.length + 1;
}

/** Null until the game is over. */
export function resultOf(series: Series): Result | null {
  const { id, teams, puzzle, playedAt, game } = series;
  if (!outcomeOf(game.state)) return null;
  const [names, computers] = [teamNames(teams, []), teams.map(({ computer }) => computer)];
  const wonMatch = wonMatchIn(series);
  const { cash, carCents } = bonusWinnings(series.bonus);
  const finished = { ...game, id, at: playedAt, puzzle: puzzle.id, names, computers, wonMatch };
  return { record: recordOf(finished, carCents, cash), teams };
}

/** It has the names that these people have now. */
export function recordIn({ record, teams }: Result, people: readonly Member[]): GameRecord {
  const names = teamNames(teams, people);
  const players = record.players.map((player, seat) =>
    player.computer ? player : { ...player, name: names[seat] },
  );
  return { ...record, players };
}

export function scoresOf(series: Series, tally = talliesAfter): Score[] {
  const { owners, resting, tallies, game } = series;
  const seated = withBonusWinnings(series, tally(tallies, game.state));
  return [...seated.map((one, seat) => ({ ...owners[seat], ...one })), ...resting];
}

/** Null if there is nothing to go on from: no game has been finished, or the pack has. */
export function runOf(series: Series): Run | null {
  const { setUp, packSize, tallies, game } = series;
  const played = playedThrough(series);
  if (!played.length || played.length === packSize) return null;
  const { rules, first, carried, cashpot, speed } = game.state.deal;
  return {
    pack: setUp.pack,
    played,
    // Games outside a match count towards none.
    scores: scoresOf(series, talliesForNext).map((score) =>
      isMatch(series) ? score : { ...score, matchWins: 0 },
    ),
    table: outcomeOf(game.state)
      ? termsAfter(tallies, game.state, isMatch(series))
      : { rules, first, carried, cashpot, speed },
  };
}
