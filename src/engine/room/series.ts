// A room's show, from one visit to the lobby until the next, with what only a room needs to know
// of it: who plays, who has asked for what, and the time.
import { Allowance, PAUSE } from '../rounds/clock';
import { RoundEvent, Typed } from '../rounds/round';
import { Computers, Seat } from '../seats';
import { allowanceAfter, next } from '../show/next';
import { PodiumView, beforeTieBreak, placingsIn, playedOn, podiumView } from '../show/podium';
import { GameRecord, recordOf } from '../show/record';
import {
  Dealt,
  LONGEST_TICK,
  Show,
  ShowEntry,
  beginningAfter,
  finished,
  isFinished,
  isMatch,
  resultOf,
  roundIn,
  shownIn,
  talliesIn,
  tickIn,
  turnIn,
  withShowEntry,
} from '../show/show';
import { Moment } from './permissions';
import { NO_PROPOSALS, ProposalEntry, Proposals, afterMove, withProposalEntry } from './proposals';
import { ClockReading, Pause } from './protocol';
import { studyForNext } from '../rounds/wall/pairs/study';
import { isPackSpent, wallIn } from '../show/next';
import { FinalScore, Run, Score, runFor, unseated } from './runs';
import { Member, Seating, SeatingEntry, Team, teamNames, teamsIn } from './seating';
import { Choices, PLAIN_SET_UP } from './set-up';

export interface Buzz {
  readonly seat: Seat;
  /** When it was pressed, allowing for the device's delay. */
  readonly pressedAt: number;
}

export interface DealtInRoom extends Dealt {
  /** For the computers' chance. */
  readonly seed: string;
  /** It takes up the run that these puzzles were left at. */
  readonly goesOn?: boolean;
  /** When Finish now was pressed, if that led to this tie-break. */
  readonly madeAt?: number;
}

/** Runs any clock on, and then makes the action, if it has one. */
interface ActedInRoom {
  readonly type: 'acted';
  readonly action?: Typed;
  readonly madeAt?: number;
  /** In a round that is played at once, the seat whose move it is. */
  readonly by?: Seat;
}

export type SeriesEntry =
  | DealtInRoom
  | ActedInRoom
  | Extract<ShowEntry, { type: 'bonus-dealt' }>
  | { readonly type: 'finished'; readonly madeAt?: number }
  | { readonly type: 'played-on' }
  /** The finale has been shown, or nobody has moved for a long while. */
  | { readonly type: 'waited' }
  | ProposalEntry
  /** A buzz that waits a moment for any that was pressed sooner. */
  | ({ readonly type: 'buzzing' } & Buzz)
  | { readonly type: 'paused'; readonly pause: Pause };

export interface Series {
  readonly show: Show;
  readonly seed: string;
  readonly allowance: Allowance;
  /** Ids of the puzzles that its earlier games showed. */
  readonly shownBefore: readonly string[];
  readonly playedAt: number;
  /** Who had each seat at the game's last move, and so whose game it is once it is over. */
  readonly teams: readonly Team[];
  /** Whose score each seat's is: its people's, or while it has none, the last that it had. */
  readonly owners: readonly Team[];
  /** The scores of those who are sitting this series out. */
  readonly resting: readonly Score[];
  /** How many of its pack's puzzles had been played before it, perhaps from other seats. */
  readonly playedBefore: number;
  /** The move at which it began, went to a tie-break or was played on. */
  readonly takenUpAt: number;
  /** In a tie-break, the series as it was finished. */
  readonly tied?: Series;
  /** In this round. */
  readonly moves: number;
  /** By seat, the room's move that was its last in a round that is played at once, or the deal. */
  readonly lastMoves: readonly number[];
  /** Members who have hosted this round, and so may know its answer. */
  readonly hosts: readonly number[];
  readonly waited: boolean;
  readonly proposals: Proposals;
  readonly buzzes: readonly Buzz[];
  /** The move at which a speed round's wall last began to run. */
  readonly runningFrom: number;
  readonly pause: Pause;
  /** The time that the round's clock has been run up to. */
  readonly clockAt: number;
}

/** A finished game. Its names are put in as it is sent, since they can still change. */
export interface FinishedGame {
  readonly record: GameRecord;
  readonly teams: readonly Team[];
}

/** What a series needs to know of its room. */
interface Surroundings extends Seating, Choices {
  readonly move: number;
  readonly runs: readonly Run[];
}

/** What is seen to happen. */
export interface Happenings {
  readonly events: readonly RoundEvent[];
  readonly clock?: ClockReading;
  /** The members of a crowd who have moved, or the watchers who have guessed. */
  readonly movers?: readonly number[];
}

interface SeriesStep extends Happenings {
  readonly series: Series;
  /** A pause, a proposal or a clock's tick is no move. */
  readonly moved?: boolean;
}

export function withSeriesEntry(
  series: Series | null,
  entry: SeriesEntry,
  at: number,
  room: Surroundings,
): SeriesStep {
  if (entry.type === 'dealt') {
    const last = series && entry.breaksTie ? stopped(series, entry, at, room) : series;
    return { series: withDeal(last, entry, at, room), events: [], moved: true };
  }
  if (!series) throw new Error('This room has a move but no game.');
  const aside = (change: Partial<Series>): SeriesStep => ({
    series: { ...series, ...change },
    events: [],
  });
  switch (entry.type) {
    case 'paused':
      return aside({ pause: entry.pause });
    case 'waited':
      return aside({ waited: true });
    case 'agreed':
    case 'declined':
      return aside({ proposals: withProposalEntry(series.proposals, entry) });
    case 'buzzing': {
      const { seat, pressedAt } = entry;
      return asMove(aside({ buzzes: [...series.buzzes, { seat, pressedAt }] }));
    }
    case 'bonus-dealt':
      return { ...aside(newRound(withShowEntry(series.show, entry).show, at, room)), moved: true };
    case 'finished':
      return { series: stopped(series, entry, at, room), events: [], moved: true };
    case 'played-on':
      return { series: takenUp(series, room), events: [], moved: true };
    case 'acted':
      return withAction(series, entry, at, room);
  }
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

type OfTheGame = 'seed' | 'allowance' | 'shownBefore' | 'playedAt' | 'teams' | 'owners' | 'resting';
type OfTheSeries = 'playedBefore' | 'takenUpAt';

function newRound(
  show: Show,
  at: number,
  room: Surroundings,
): Omit<Series, OfTheGame | OfTheSeries> {
  return {
    show,
    moves: 0,
    lastMoves: show.tallies.map(() => room.move + 1),
    hosts: hostsIn(room),
    waited: false,
    proposals: NO_PROPOSALS,
    buzzes: [],
    runningFrom: 0,
    pause: null,
    clockAt: at,
  };
}

function withDeal(last: Series | null, entry: DealtInRoom, at: number, room: Surroundings): Series {
  const { show } = withShowEntry(last?.show ?? null, entry);
  const teams = teamsIn(room);
  const fresh = { ...newRound(show, at, room), seed: entry.seed, playedAt: at, teams };
  const takenUpAt = room.move + 1;
  if (last) {
    const tieBreak = entry.breaksTie && { tied: last, takenUpAt };
    return { ...last, ...fresh, ...tieBreak, shownBefore: shownBy(last) };
  }
  const run = entry.goesOn && runFor(room);
  return {
    ...fresh,
    allowance: { clock: (room.setUp ?? PLAIN_SET_UP).clock, failures: 0 },
    shownBefore: [],
    owners: teams,
    resting: run ? unseated(run, teams) : [],
    playedBefore: show.run?.played.length ?? 0,
    takenUpAt,
  };
}

/** A running clock counts up to the press. Whatever was being asked for or heard is dropped. */
function stopped(
  series: Series,
  { madeAt }: { readonly madeAt?: number },
  at: number,
  room: Surroundings,
): Series {
  const pause = { type: 'acted', action: PAUSE, madeAt } as const;
  const still = tickIn(series.show) === null ? series : withAction(series, pause, at, room).series;
  const proposals = { ...still.proposals, open: null };
  return { ...still, show: finished(still.show), proposals, buzzes: [], pause: null };
}

/** Seats may have changed hands during a tie-break that is left behind. */
function takenUp(series: Series, room: Surroundings): Series {
  const show = playedOn(series.show, room.seats);
  const before = (!show.tied && series.tied) || series;
  return {
    ...before,
    show,
    owners: series.owners,
    hosts: [...new Set([...before.hosts, ...hostsIn(room)])],
    shownBefore: before === series ? series.shownBefore : shownBy(series),
    takenUpAt: room.move + 1,
    runningFrom: room.move + 1,
    waited: false,
  };
}

function withAction(
  series: Series,
  entry: ActedInRoom,
  at: number,
  room: Surroundings,
): SeriesStep {
  const { action, by, madeAt = at } = entry;
  const elapsed = madeAt - series.clockAt;
  const { show, events } = withShowEntry(series.show, { type: 'acted', action, elapsed });
  // Servers' clocks differ a little. One that is further behind has been set back.
  const ranTo = Math.min(Math.max(series.clockAt, madeAt), at + LONGEST_TICK);
  // A clock starts when the devices are told, not when the button was pressed.
  const clockAt = tickIn(series.show) === null ? at : ranTo;
  const allowance = allowanceAfter(series.allowance, series.show, show);
  const timed = { ...series, show, clockAt, allowance };
  if (!action) return { series: timed, events };
  const move = room.move + 1;
  const runs = events.some(({ type }) => ['speed-round', 'shut-out', 'undone'].includes(type));
  const acted = {
    ...timed,
    ...(!show.bonus && { playedAt: at, teams: teamsIn(room) }),
    lastMoves: series.lastMoves.map((last, seat) => (seat === by ? move : last)),
    runningFrom: runs ? move : series.runningFrom,
    buzzes: [],
    pause: null,
  };
  return asMove({ series: acted, events });
}

function asMove({ series, events }: SeriesStep): SeriesStep {
  const goesOn = !resultOf(series.show.game) && !events.some(({ type }) => type === 'speed-round');
  const proposals = afterMove(series.proposals, goesOn);
  const moves = series.moves + 1;
  return { series: { ...series, moves, waited: false, proposals }, events, moved: true };
}

export function momentOf({ show, waited }: Series): Moment {
  const round = roundIn(show);
  const turn = turnIn(show);
  if (isFinished(show)) return { stage: 'podium', turn, waited: false };
  if (resultOf(round)) return { stage: 'over', turn, waited };
  if (show.bonus) return { stage: 'bonus', turn, waited };
  return { stage: round.rules.awaitsStart?.(round.state) ? 'tie-break' : 'game', turn, waited };
}

/** Ids of puzzles, the longest ago first. */
export function shownBy({ shownBefore, show }: Series): string[] {
  return [...shownBefore, ...shownIn(show)];
}

/** Null until the game is over. A tie-break is no game, so the one before it stays the latest. */
export function finishedGameIn(series: Series): FinishedGame | null {
  const { show, teams, playedAt } = series.tied ?? series;
  if (!resultOf(show.game)) return null;
  const computers = teams.map(({ computer }) => computer);
  const record = recordOf(show, playedAt, teamNames(teams, []), computers);
  return record && { record, teams };
}

/** It has the names that these people have now. */
export function recordIn({ record, teams }: FinishedGame, people: readonly Member[]): GameRecord {
  const names = teamNames(teams, people);
  const players = record.players.map((player, seat) =>
    player.computer ? player : { ...player, name: names[seat] },
  );
  return { ...record, players };
}

export function scoresOf({ show, owners, resting }: Series, tallies = talliesIn(show)): Score[] {
  return [...tallies.map((tally, seat) => ({ ...owners[seat], ...tally })), ...resting];
}

/** With their places, if it has ended. */
export function lastScoresOf(series: Series): FinalScore[] {
  const placings = hasEnded(series) ? placingsIn(series.show) : [];
  return scoresOf(series).map((score, index) => ({
    ...score,
    place: placings.find(({ seat }) => seat === index)?.place ?? undefined,
  }));
}

export function podiumIn(
  { show, playedBefore }: Series,
  computers: Computers,
  isFull: boolean,
): PodiumView | undefined {
  if (!isFinished(show)) return undefined;
  const podium = podiumView(show, computers);
  return {
    ...podium,
    puzzles: podium.puzzles.slice(playedBefore),
    hasMore: podium.hasMore && !isFull,
  };
}

function hasEnded({ show }: Series): boolean {
  const follows = next({ ...show, bonus: null });
  return !!show.tied || follows === 'end' || follows === 'tie-break';
}

/** Null if there is nothing to go on from. A series that has ended leaves only its place in a pack. */
export function runOf(series: Series, pack: string | null): Run | null {
  const show = beforeTieBreak(series.show);
  const { gamesBefore, extendedAt, tallies, run } = beginningAfter(show);
  const computers = series.teams.map(({ computer }) => computer);
  const study = studyForNext(wallIn(show.game), computers);
  if (!gamesBefore || hasEnded(series)) {
    const isPartPlayed = study
      ? study.matched.length && !isPackSpent(show)
      : run?.played.length && (run.waiting.length || !resultOf(show.game));
    return isPartPlayed
      ? { pack, gamesBefore: 0, packRun: run, study, scores: [], seatsThen: 0 }
      : null;
  }
  // Games outside a match count towards none.
  const scores = scoresOf(series, tallies).map((score) =>
    isMatch(show) ? score : { ...score, matchWins: 0 },
  );
  return {
    pack,
    gamesBefore,
    extendedAt,
    packRun: run,
    study,
    scores,
    last: show.game,
    seatsThen: tallies.length,
  };
}
