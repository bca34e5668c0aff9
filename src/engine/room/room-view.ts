// What every device in a room is told. Built by listing what is public, never by hiding secrets.
import { GameRecord } from '../show/record';
import { viewOf } from '../rounds/wall/referee';
import { BonusRound } from '../rounds/wall/rulesets/ruleset';
import { Tally, talliesAfter } from '../show/standings';
import { GameEvent, openSquares } from '../rounds/wall/state';
import { PublicView } from '../rounds/wall/view';
import { BonusView, bonusView } from './bonus';
import { runToResume } from './dealing';
import { awaitsCue } from './due';
import { PackedPieces, PiecesBySquare, packPieces } from './packed-pieces';
import { Attendance, PeopleView, peopleView } from './people';
import { Moment } from './permissions';
import { Proposal } from './proposals';
import { Pause, SetUp } from './protocol';
import { endsSeries } from './requests';
import { Room, pauseIn, runFor } from './room';
import { seatsFor } from './runs';
import { seatNames, teamNames, teamsIn } from './seating';
import {
  Happenings,
  Result,
  Series,
  bonusRoundDue,
  isMatch,
  momentOf,
  recordIn,
  resultOf,
  wonMatchIn,
} from './series';
import { PLAIN_SET_UP, RoomPack } from './set-up';
import { isNearlyFull } from './space';
import { Studio, gameIn } from './studio';

export interface RecordView extends GameRecord {
  /** Those who played it. */
  readonly members: readonly number[];
}

/** Its squares have no pieces: each is sent once, beside it. */
export interface RoomGameView extends PublicView {
  readonly gameId: string;
  readonly gamesBefore: number;
  readonly begun: boolean;
  readonly category: string;
  readonly opening: readonly GameEvent[];
  readonly names: readonly string[];
  readonly tallies: readonly Tally[];
  readonly inMatch: boolean;
  readonly wonMatch: boolean;
  /** Zero for the library's puzzles. */
  readonly packSize: number;
  readonly next: BonusRound | 'game' | 'lobby';
  /** Only once the game is over. */
  readonly record: RecordView | null;
}

export interface Standing extends Tally {
  /** Where its people sit now, if they do. */
  readonly seat: number | null;
  readonly name: string;
}

export interface PackView extends Pick<RoomPack, 'id' | 'edition' | 'name' | 'size'> {
  /** How many of its puzzles have arrived. */
  readonly held: number;
}

export interface LobbyView extends Pick<SetUp, 'rules' | 'match' | 'pack' | 'ordered'> {
  /** Whether the staff have chosen anything yet. */
  readonly chosen: boolean;
  readonly packs: readonly PackView[];
  /** Where Start would go on from. `packSize` is zero for the library. */
  readonly resumes: { readonly played: number; readonly packSize: number } | null;
  /** The room can store no further game. */
  readonly full: boolean;
}

/** Its pieces are those that have opened since the update before. */
export interface RoomUpdate extends Happenings, PackedPieces {
  readonly move: number;
  /** These two are null in the lobby. */
  readonly game: RoomGameView | null;
  readonly moment: Moment | null;
  readonly bonus: BonusView | null;
  readonly pause: Pause;
  readonly proposal: Proposal | null;
  /** Milliseconds left to give the answer that play has stopped for. */
  readonly timeToAnswer?: number;
  readonly awaitsCue: boolean;
  /** Each of the rest is left out if it has not changed. */
  readonly people?: PeopleView;
  /** Of earlier games: those that are new, or all if a name has changed. */
  readonly records?: readonly RecordView[];
  readonly lobby?: LobbyView;
  readonly standings?: readonly Standing[];
}

/** What the devices were last told of. */
export interface Told {
  readonly room: Room;
  readonly attendance: Attendance;
}

/** With nothing told before, it is the whole present state. */
export function updateFor(
  { room, attendance }: Told,
  before: Told | null,
  happenings: Happenings,
  studio: Studio,
): RoomUpdate {
  const { series, move, results } = room;
  const earlier = before?.room.series?.id === series?.id ? before?.room.series : null;
  const changed = (...parts: (keyof Room)[]): boolean =>
    parts.some((part) => before?.room[part] !== room[part]);
  const newPeople = before?.attendance !== attendance || changed('members', 'seats', 'locked');
  const newLobby = !series && changed('setUp', 'packs', 'runs', 'move');
  const known = changed('renamings') ? [] : (before?.room.results ?? []);
  const news = results.slice(results.indexOf(known[known.length - 1]) + 1);
  return {
    move,
    game: series && gameView(room, series, studio),
    moment: series && momentOf(series),
    bonus: series?.bonus ? bonusView(series.bonus, studio) : null,
    pause: pauseIn(room, attendance.present),
    proposal: series?.proposals.open ?? null,
    ...(earlier ? happenings : { events: [] }),
    ...packPieces(series ? newPieces(series, earlier, studio) : {}),
    awaitsCue: awaitsCue(room, attendance.present),
    ...(newPeople && { people: peopleView(room, attendance) }),
    ...((!before || news.length > 0) && { records: news.map((one) => recordView(one, room)) }),
    ...(newLobby && { lobby: lobbyView(room) }),
    ...(!series && (newLobby || newPeople) && { standings: standingsIn(room) }),
  };
}

function gameView(room: Room, series: Series, studio: Studio): RoomGameView {
  const { id, played, packSize, tallies, game } = series;
  const view = viewOf(gameIn(series, studio));
  const result = resultOf(series);
  return {
    ...view,
    squares: view.squares.map(({ face, content }) => ({ face, content })),
    gameId: id,
    gamesBefore: played.length,
    begun: game.actions.length > 0,
    category: series.puzzle.category,
    opening: game.actions.length ? [] : game.history,
    names: seatNames(room),
    tallies: talliesAfter(tallies, game.state),
    inMatch: isMatch(series),
    wonMatch: wonMatchIn(series),
    packSize,
    next: bonusRoundDue(series, room) ?? (endsSeries(room, series) ? 'lobby' : 'game'),
    record: result && recordView(result, room),
  };
}

/** Someone who leaves keeps their games. Someone who is put out does not. */
function recordView(result: Result, { members, departed }: Room): RecordView {
  const record = recordIn(result, [...members, ...departed]);
  return { ...record, members: result.teams.flatMap((team) => team.members) };
}

function lobbyView(room: Room): LobbyView {
  const { rules, match, pack, ordered } = room.setUp ?? PLAIN_SET_UP;
  const run = runToResume(room);
  return {
    chosen: !!room.setUp,
    rules,
    match,
    pack,
    ordered,
    packs: room.packs.map(({ id, edition, name, size, puzzles }) => ({
      id,
      edition,
      name,
      size,
      held: puzzles.length,
    })),
    resumes: run && { played: run.played.length, packSize: run.packSize },
    full: isNearlyFull(room),
  };
}

/** The scores that Start would go on from, or else the last series'. */
function standingsIn(room: Room): Standing[] {
  const scores = runFor(room, room.setUp?.pack ?? null)?.scores ?? room.standings;
  const names = teamNames(scores, [...room.members, ...room.departed]);
  const seats = seatsFor(scores, teamsIn(room));
  return scores.flatMap(({ gamesWon, matchWins, winnings }, index) => {
    const seat = seats[index] < 0 ? null : seats[index];
    const shown = seat !== null || winnings > 0;
    return shown ? { name: names[index], seat, gamesWon, matchWins, winnings } : [];
  });
}

function newPieces(
  series: Series,
  earlier: Series | null | undefined,
  studio: Studio,
): PiecesBySquare {
  const known = earlier ? openSquares(earlier.game.state) : [];
  const opened = openSquares(series.game.state).filter((square) => !known.includes(square));
  const { rebus } = gameIn(series, studio);
  return Object.fromEntries(opened.map((square) => [square, rebus?.pieces[square - 1]]));
}
