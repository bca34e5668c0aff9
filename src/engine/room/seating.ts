// Who is in a room, and in which place.
import { Level } from '../computer/skills';
import { MOST_SEATS } from '../game/ruleset';
import { Refusal, Seat } from '../game/state';
import { checkNames, computerName } from '../names';
import { range } from '../numbers';
import { ROOM_LIMITS, RequestOf } from './protocol';

/** Members are numbered as they come. */
export const OPENER = 0;

export type Place = Seat | 'watcher' | 'host';

export interface Member {
  readonly id: number;
  /** A hash of the device's token, so that the store holds nothing that opens a seat. */
  readonly key: string;
  /** Empty for an opener who only shows the wall. */
  readonly name: string;
  readonly place: Place;
}

export interface Seating {
  readonly members: readonly Member[];
  readonly everJoined: number;
  /** By seat: the level of the computer that plays it, or null. */
  readonly seats: readonly (Level | null)[];
  /** The keys of those who were put out. */
  readonly barred: readonly string[];
}

export type SeatingEntry =
  | { readonly type: 'joined'; readonly key: string; readonly name: string }
  | { readonly type: 'named'; readonly member: number; readonly name: string }
  | { readonly type: 'placed'; readonly member: number; readonly place: Place }
  | { readonly type: 'removed'; readonly member: number; readonly barred: boolean }
  | { readonly type: 'computer'; readonly seat: Seat; readonly level: Level | null };

/** Who asks, and what the server knows of who is connected. */
export interface Asker {
  readonly member: Member;
  /** The opener, or their stand-in. */
  readonly runsRoom: boolean;
  readonly present: readonly number[];
}

export const EMPTY_SEATING: Seating = { members: [], everJoined: 0, seats: [], barred: [] };

export const NOT_YOURS_TO_RUN: Refusal = { refused: 'Only whoever runs the room can do that.' };
const SEATS_ARE_SET: Refusal = { refused: 'Seats can be added only in the lobby.' };
const SEATS_ARE_FULL: Refusal = { refused: `All ${MOST_SEATS} seats are taken.` };

export function teamOf({ members }: Pick<Seating, 'members'>, seat: Seat): Member[] {
  return members.filter(({ place }) => place === seat);
}

export function memberWith({ members }: Seating, key?: string): Member | undefined {
  return members.find((member) => member.key === key);
}

export function seatNames(seating: Seating): string[] {
  const computers = seating.seats.map((level, seat) =>
    teamOf(seating, seat).length ? null : level,
  );
  return computers.map((level, seat) =>
    level
      ? computerName(computers, seat)
      : teamOf(seating, seat)
          .map(({ name }) => name)
          .join(' & '),
  );
}

/** Whether nobody is there to play it. */
export function isAway(seating: Seating, seat: Seat, present: readonly number[]): boolean {
  return !seating.seats[seat] && !teamOf(seating, seat).some(({ id }) => present.includes(id));
}

export function isHostPresent({ members }: Seating, present: readonly number[]): boolean {
  return members.some(({ id, place }) => place === 'host' && present.includes(id));
}

/** Whether a person is there who can act for the seat. */
export function hasPlayer(seating: Seating, seat: Seat, present: readonly number[]): boolean {
  return (
    !seating.seats[seat] && (!isAway(seating, seat, present) || isHostPresent(seating, present))
  );
}

/** In the lobby, a newcomer takes a free seat, and an empty seat closes up. */
export function withSeatingEntry(
  { members, everJoined, seats, barred }: Seating,
  entry: SeatingEntry | { readonly type: 'series-over' },
  inLobby: boolean,
): Seating {
  const seating = { members, everJoined, seats, barred };
  const changed = change(
    seating,
    entry,
    inLobby && seats.length < MOST_SEATS ? seats.length : 'watcher',
  );
  return inLobby ? withoutEmptySeats(changed) : changed;
}

function change(
  seating: Seating,
  entry: SeatingEntry | { readonly type: 'series-over' },
  freePlace: Place,
): Seating {
  const { members, everJoined, seats, barred } = seating;
  const edit = (id: number, edited: Partial<Member>): Seating => ({
    ...seating,
    members: members.map((member) => (member.id === id ? { ...member, ...edited } : member)),
  });
  switch (entry.type) {
    case 'joined': {
      const { key, name } = entry;
      const member: Member = { id: everJoined, key, name, place: name ? freePlace : 'watcher' };
      return { ...seating, members: [...members, member], everJoined: everJoined + 1 };
    }
    case 'named':
      return edit(entry.member, { name: entry.name, place: freePlace });
    case 'placed':
      return edit(entry.member, { place: entry.place });
    case 'removed': {
      const gone = members.flatMap(({ id, key }) =>
        id === entry.member && entry.barred ? key : [],
      );
      const left = members.filter(({ id }) => id !== entry.member);
      return { ...seating, members: left, barred: [...barred, ...gone] };
    }
    case 'computer':
      return { ...seating, seats: Object.assign([...seats], { [entry.seat]: entry.level }) };
    case 'series-over':
      // A seat that was handed to the computer goes back to its people.
      return {
        ...seating,
        seats: seats.map((level, seat) => (teamOf(seating, seat).length ? null : level)),
      };
  }
}

function withoutEmptySeats(seating: Seating): Seating {
  const inUse = range(MOST_SEATS).filter(
    (seat) => seating.seats[seat] || teamOf(seating, seat).length,
  );
  return {
    ...seating,
    seats: inUse.map((seat) => seating.seats[seat] ?? null),
    members: seating.members.map((member) =>
      typeof member.place === 'number' ? { ...member, place: inUse.indexOf(member.place) } : member,
    ),
  };
}

export function entryForJoining(
  seating: Seating,
  key: string,
  typed: string,
): SeatingEntry | Refusal {
  if (seating.barred.includes(key)) return { refused: 'You were removed from this room.' };
  if (seating.members.length >= ROOM_LIMITS.people) {
    return { refused: `This room is full: it holds ${ROOM_LIMITS.people} people.` };
  }
  const name = freeName(seating, typed);
  return typeof name === 'string' ? { type: 'joined', key, name } : name;
}

function freeName({ members }: Seating, typed: string): string | Refusal {
  const checked = checkNames([typed], () => '');
  if ('error' in checked) return { refused: checked.error };
  const name = checked.names.at(0);
  if (!name) return { refused: 'Type your name.' };
  const folded = (text: string): string => text.normalize().toLowerCase();
  const taken =
    /^computer( \d)?$/i.test(name) || members.some((one) => folded(one.name) === folded(name));
  return taken ? { refused: `The name “${name}” is taken in this room. Choose another.` } : name;
}

export function entryForSeating(
  seating: Seating,
  asker: Asker,
  request: RequestOf<'name' | 'place' | 'remove' | 'add-computer' | 'computer'>,
  inLobby: boolean,
): SeatingEntry | Refusal {
  const { member, runsRoom } = asker;
  switch (request.type) {
    case 'name': {
      if (member.name) return { refused: 'You have a name already.' };
      const name = freeName(seating, request.name);
      return typeof name === 'string' ? { type: 'named', member: member.id, name } : name;
    }
    case 'place':
      return entryForPlacing(seating, asker, request, inLobby);
    case 'remove': {
      const leaving = request.member === member.id;
      if (!leaving && !runsRoom) return NOT_YOURS_TO_RUN;
      if (request.member === OPENER) return { refused: 'The opener cannot be removed.' };
      if (!seating.members.some(({ id }) => id === request.member)) return NOBODY;
      return { type: 'removed', member: request.member, barred: !leaving };
    }
    case 'add-computer':
      if (!runsRoom) return NOT_YOURS_TO_RUN;
      if (!inLobby) return SEATS_ARE_SET;
      if (seating.seats.length >= MOST_SEATS) return SEATS_ARE_FULL;
      return { type: 'computer', seat: seating.seats.length, level: request.level };
    case 'computer':
      return entryForComputer(seating, asker, request, inLobby);
  }
}

const NOBODY: Refusal = { refused: 'That person has left the room.' };

/** People choose their own place in the lobby. In a game, that would let a watcher take a seat. */
function entryForPlacing(
  seating: Seating,
  { member, runsRoom }: Asker,
  { member: id, place }: RequestOf<'place'>,
  inLobby: boolean,
): SeatingEntry | Refusal {
  const { members, seats } = seating;
  if (!runsRoom && (id !== member.id || !inLobby || place === 'host')) return NOT_YOURS_TO_RUN;
  const moving = members.find((one) => one.id === id);
  if (!moving) return NOBODY;
  if (place === 'host' && members.some((one) => one.place === 'host' && one !== moving)) {
    return { refused: 'This room has a host already.' };
  }
  if (place === 'watcher' || place === 'host') return { type: 'placed', member: id, place };
  if (!moving.name) return { refused: 'A player needs a name.' };
  if (place === 'new-seat') {
    if (!inLobby) return SEATS_ARE_SET;
    if (seats.length >= MOST_SEATS) return SEATS_ARE_FULL;
    return { type: 'placed', member: id, place: seats.length };
  }
  const open = place < seats.length && !(inLobby && seats[place]);
  return open ? { type: 'placed', member: id, place } : { refused: 'That seat cannot be shared.' };
}

/** Any player may hand an absent rival's seat to the computer, and its own people may take it back. */
function entryForComputer(
  seating: Seating,
  { member, runsRoom, present }: Asker,
  { seat, level }: RequestOf<'computer'>,
  inLobby: boolean,
): SeatingEntry | Refusal {
  if (seat >= seating.seats.length) return { refused: 'There is no such seat.' };
  const hasPeople = teamOf(seating, seat).length > 0;
  if (inLobby && hasPeople) return { refused: 'That seat is taken.' };
  if (!inLobby && !hasPeople && !level) return { refused: 'Nobody is in that seat to play it.' };
  const byRival = member.place !== 'watcher' && isAway(seating, seat, present);
  const allowed = runsRoom || (!inLobby && (member.place === seat || byRival));
  return allowed ? { type: 'computer', seat, level } : NOT_YOURS_TO_RUN;
}

/** The first player who is there, by seat, runs a room whose opener has gone. */
export function standIn(seating: Seating, present: readonly number[]): number {
  const players = seating.seats.flatMap((_, seat) => teamOf(seating, seat));
  return [...players, ...seating.members].find(({ id }) => present.includes(id))?.id ?? OPENER;
}
