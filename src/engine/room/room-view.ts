// What every device in a room is told. Built by listing what is public, never by hiding secrets.
import { Level } from '../computer/skills';
import { GameRecord } from '../game/record';
import { viewOf } from '../game/referee';
import { BonusRound } from '../game/ruleset';
import { Tally, talliesAfter } from '../game/series';
import { GameEvent, openSquares } from '../game/state';
import { PublicView } from '../game/view';
import { Piece } from '../rebus/art/render';
import { BonusView, bonusView } from './bonus';
import { mayStart, packIsPlayed } from './dealing';
import { awaitsCue } from './due';
import { Pause } from './protocol';
import { Room, pauseIn } from './room';
import { Member, isAway, seatNames } from './seating';
import {
  Happenings,
  Series,
  Standing,
  bonusRoundDue,
  isMatch,
  recordIn,
  wonMatchIn,
} from './series';
import { Studio, gameIn } from './studio';

export interface Attendance {
  readonly present: readonly number[];
  /** The opener, or their stand-in. */
  readonly runner: number;
}

export interface MemberView extends Omit<Member, 'key'> {
  readonly present: boolean;
}

export interface SeatView {
  readonly name: string;
  readonly computer: Level | null;
  readonly away: boolean;
}

export interface PeopleView {
  readonly members: readonly MemberView[];
  readonly seats: readonly SeatView[];
  readonly runner: number;
  readonly mayStart: boolean;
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
  readonly record: GameRecord | null;
}

export interface RoomUpdate extends Happenings {
  readonly move: number;
  /** Null in the lobby. */
  readonly game: RoomGameView | null;
  readonly bonus: BonusView | null;
  readonly pause: Pause;
  /** By square, those that have opened since the update before. */
  readonly pieces: Readonly<Partial<Record<number, Piece>>>;
  readonly awaitsCue: boolean;
  /** Left out if nothing in it has changed. */
  readonly people?: PeopleView;
  /** These two are left out in the middle of a game. */
  readonly records?: readonly GameRecord[];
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
  const { series, move, records, standings } = room;
  const earlier = before?.room.series?.id === series?.id ? before?.room.series : null;
  const samePeople =
    before?.attendance === attendance &&
    before.room.members === room.members &&
    before.room.seats === room.seats;
  return {
    move,
    game: series && gameView(room, series, studio),
    bonus: series?.bonus ? bonusView(series.bonus, studio) : null,
    pause: pauseIn(room, attendance.present),
    ...(earlier ? happenings : { events: [] }),
    pieces: series ? newPieces(series, earlier, studio) : {},
    awaitsCue: awaitsCue(room, attendance.present),
    ...(!samePeople && { people: peopleView(room, attendance) }),
    ...(!earlier && { records, standings }),
  };
}

function peopleView(room: Room, { present, runner }: Attendance): PeopleView {
  return {
    members: room.members.map(({ id, name, place }) => ({
      id,
      name,
      place,
      present: present.includes(id),
    })),
    seats: (room.series?.names ?? seatNames(room)).map((name, seat) => ({
      name,
      computer: room.seats[seat],
      away: isAway(room, seat, present),
    })),
    runner,
    mayStart: mayStart(room),
  };
}

function gameView(room: Room, series: Series, studio: Studio): RoomGameView {
  const { id, gamesBefore, names, tallies, setUp, game } = series;
  const view = viewOf(gameIn(series, studio));
  return {
    ...view,
    squares: view.squares.map(({ face, content }) => ({ face, content })),
    gameId: id,
    gamesBefore,
    begun: game.actions.length > 0,
    category: series.puzzle.category,
    opening: game.actions.length ? [] : game.history,
    names,
    tallies: talliesAfter(tallies, game.state),
    inMatch: isMatch(series),
    wonMatch: wonMatchIn(series),
    packSize: setUp.pack?.puzzles.length ?? 0,
    next: bonusRoundDue(series, room) ?? (packIsPlayed(series) ? 'lobby' : 'game'),
    record: recordIn(series),
  };
}

function newPieces(
  series: Series,
  earlier: Series | null | undefined,
  studio: Studio,
): RoomUpdate['pieces'] {
  const known = earlier ? openSquares(earlier.game.state) : [];
  const opened = openSquares(series.game.state).filter((square) => !known.includes(square));
  const { rebus } = gameIn(series, studio);
  return Object.fromEntries(opened.map((square) => [square, rebus?.pieces[square - 1]]));
}
