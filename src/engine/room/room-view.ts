// What a device in a room is told. Built by listing what is public, never by hiding secrets.
import { Seat } from '../seats';
import { PodiumView } from '../show/podium';
import { GameRecord } from '../show/record';
import { ShowView, eventsFor, showView } from '../show/show-view';
import { Tally } from '../show/standings';
import { wayIn } from './crowd/crowd-seating';
import { isAlike } from './crowd/news';
import { nextIn, runToResume } from './dealing';
import { awaitsCue } from './due';
import { RoomKit } from './kit';
import { PackOffer, offerOf } from '../packs/play/pack-offer';
import { PackedPieces, PiecesBySquare, packPieces, piecesIn, withoutPieces } from './packed-pieces';
import { Attendance, PeopleView, peopleView } from './people';
import { Moment } from './permissions';
import { missingFrom } from './photos/held-photos';
import { Proposal } from './proposals';
import { Pause, SetUp } from './protocol';
import { Room, momentIn, pauseIn } from './room';
import { FinalScore, runFor, seatsFor } from './runs';
import { seatNames, teamNames, teamsIn } from './seating';
import { Happenings, FinishedGame, Series, podiumIn, recordIn, finishedGameIn } from './series';
import { PLAIN_SET_UP, RoomPack, packWith } from './set-up';
import { isNearlyFull } from './space';
import { Quickest, quickestIn } from './watchers/guessing-view';

export interface RecordView extends GameRecord {
  /** Those who played it. */
  readonly members: readonly number[];
}

/** Its squares have no pieces: each is sent once, beside it. */
export interface RoomGameView extends ShowView {
  readonly names: readonly string[];
  /** Only once the game is over. */
  readonly record: RecordView | null;
  readonly quickest?: Quickest;
  /** Once the series is finished. */
  readonly podium?: PodiumView;
}

export interface ScoreView extends Tally {
  /** Where its people sit now, if they do. */
  readonly seat: number | null;
  readonly name: string;
  /** From 1, in a series that has ended. */
  readonly place?: number;
}

export interface PackView extends Pick<RoomPack, 'id' | 'edition' | 'name' | 'size'>, PackOffer {
  /** How many of its puzzles have arrived. */
  readonly held: number;
}

export interface LobbyView extends Pick<
  SetUp,
  | 'rules'
  | 'match'
  | 'games'
  | 'pack'
  | 'ordered'
  | 'pairs'
  | 'title'
  | 'minutes'
  | 'answering'
  | 'waits'
> {
  /** Whether the staff have chosen anything yet. */
  readonly chosen: boolean;
  readonly packs: readonly PackView[];
  /** The chosen pack has photos that have not all arrived. */
  readonly awaitsPhotos?: true;
  /** Where Start would go on from. `packSize` is zero for the library. */
  readonly resumes: {
    readonly played: number;
    readonly packSize: number;
    readonly freshScores?: true;
  } | null;
  /** The room can store no further game. */
  readonly full: boolean;
  /** The id of the last show that everyone played, whose report the staff may ask for. */
  readonly report?: string;
}

/** Its pieces are those that have opened since the update before. */
export interface RoomUpdate extends Omit<Happenings, 'movers'>, PackedPieces {
  readonly move: number;
  /** Only in Take turns. */
  readonly game: RoomGameView | null;
  /** Null in the lobby. */
  readonly moment: Moment | null;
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
  readonly standings?: readonly ScoreView[];
}

/** What the devices were last told of. */
export interface Told {
  readonly room: Room;
  readonly attendance: Attendance;
  /** By viewer, the pieces that its devices then had. `updateFor` fills it in. */
  readonly pieces?: Map<Seat | null, PiecesBySquare>;
}

/** With nothing told before, it is the whole present state. Only a round that is played at once has a viewer. */
export function updateFor(
  now: Told,
  before: Told | null,
  happenings: Happenings,
  viewer: Seat | null,
  kit: RoomKit,
): RoomUpdate {
  const { room, attendance, pieces } = now;
  const { series, move, results } = room;
  const earlier = before?.room.series?.show;
  const follows = !!earlier && earlier.id === series?.show.id;
  const view = series && showView(series.show, viewer, room.seats, kit);
  // Someone who has changed seats has none of this one's pieces.
  const hasSome = follows && (viewer === null || before?.room.members === room.members);
  const [open, sent] = [piecesIn(view), hasSome && before?.pieces?.get(viewer)];
  pieces?.set(viewer, open);
  const changed = (...parts: (keyof Room)[]): boolean =>
    parts.some((part) => before?.room[part] !== room[part]);
  const isReseated =
    before?.attendance !== attendance ||
    changed('members', 'seats', 'locked', 'teams', 'nameSeed', 'codeHidden', 'setUp', 'move');
  const isRechosen = !series && (isReseated || changed('packs', 'photos', 'runs'));
  const known = changed('renamings') ? [] : (before?.room.results ?? []);
  const news = results.slice(results.indexOf(known[known.length - 1]) + 1);
  return {
    move,
    game: series && view && gameView(room, series, view),
    moment: momentIn(room),
    pause: pauseIn(room, attendance.present),
    proposal: series?.proposals.open ?? null,
    ...(follows ? { ...happenings, events: eventsFor(happenings.events, viewer) } : { events: [] }),
    ...packPieces(open, sent || {}),
    awaitsCue: awaitsCue(room, attendance.present),
    people: isReseated
      ? ifNew(now, before, (one) => peopleView(one.room, one.attendance))
      : undefined,
    ...((!before || news.length > 0) && { records: news.map((one) => recordView(one, room)) }),
    ...(isRechosen && {
      lobby: ifNew(now, earlier ? null : before, (one) => lobbyView(one.room)),
      standings: ifNew(now, earlier ? null : before, (one) => standingsIn(one.room)),
    }),
  };
}

/** Whether it tells a device that had the last one anything. A crowd's comings and goings do not. */
export function isNews(update: RoomUpdate, last: RoomUpdate | undefined): boolean {
  const { events, clock, people, records, lobby, standings, pieces } = update;
  if (!last || events.length || clock !== undefined || Object.keys(pieces).length) return true;
  if (people || records || lobby || standings) return true;
  const parts = ['move', 'moment', 'pause', 'proposal', 'awaitsCue', 'game'] as const;
  return parts.some((part) => !isAlike(update[part], last[part]));
}

function ifNew<Part>(now: Told, before: Told | null, view: (told: Told) => Part): Part | undefined {
  const part = view(now);
  return before && isAlike(view(before), part) ? undefined : part;
}

function gameView(room: Room, series: Series, view: ShowView): RoomGameView {
  const result = finishedGameIn(series);
  return {
    ...withoutPieces(view),
    names: seatNames(room),
    next: nextIn(room, series),
    record: result && recordView(result, room),
    quickest: quickestIn(room),
    podium: podiumIn(series, room.seats, isNearlyFull(room)),
  };
}

/** Someone who leaves keeps their games. Someone who is put out does not. */
function recordView(result: FinishedGame, { members, departed }: Room): RecordView {
  const record = recordIn(result, [...members, ...departed]);
  return { ...record, members: result.teams.flatMap((team) => team.members) };
}

function lobbyView(room: Room): LobbyView {
  const { rules, match, games, pack, ordered, pairs, title, minutes, answering, waits } =
    room.setUp ?? PLAIN_SET_UP;
  const [run, held] = [runToResume(room), packWith(room, pack)];
  const isWhole = !!held && held.puzzles.length === held.size;
  return {
    chosen: !!room.setUp,
    rules,
    match,
    games,
    pack,
    ordered,
    pairs,
    title,
    minutes,
    answering,
    waits,
    packs: room.packs.map(({ id, edition, name, size, puzzles }) => ({
      id,
      edition,
      name,
      size,
      held: puzzles.length,
      ...offerOf({ puzzles }),
    })),
    ...(isWhole && missingFrom(room, held).length > 0 && { awaitsPhotos: true }),
    resumes: run && {
      played: run.packRun?.played.length ?? run.study?.walls ?? run.gamesBefore,
      packSize: run.packSize,
      ...(!run.gamesBefore && { freshScores: true }),
    },
    full: isNearlyFull(room),
    report: room.lastCrowd?.show.id,
  };
}

/** The scores that Start would go on from, or else the last series'. */
function standingsIn(room: Room): ScoreView[] {
  if (wayIn(room) === 'everyone') return [];
  const run = runFor(room);
  const scores: readonly FinalScore[] = run?.gamesBefore ? run.scores : room.standings;
  const names = teamNames(scores, [...room.members, ...room.departed]);
  const seats = seatsFor(scores, teamsIn(room));
  return scores.flatMap(({ gamesWon, matchWins, winnings, place }, index) => {
    const seat = seats[index] < 0 ? null : seats[index];
    const shown = seat !== null || winnings > 0;
    return shown ? { name: names[index], seat, gamesWon, matchWins, winnings, place } : [];
  });
}
