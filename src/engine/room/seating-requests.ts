// Whether a change of places or names makes sense. Who may ask for one is in permissions.ts.
import { MOST_SEATS } from '../seats';
import { sum } from '../numbers';
import { nameInRoom } from './guest-names';
import { ROOM_LIMITS, RequestOf } from './protocol';
import { RoomRefusal, STALE } from './refusals';
import { Room } from './room';
import { Member, OPENER, Place, SeatingEntry, freePlace, isStaff, peopleAt } from './seating';
import { momentOf } from './series';
import { knowsFromGuessing } from './watchers/guess-requests';

export type SeatingRequest = RequestOf<
  'name' | 'rename' | 'place' | 'remove' | 'readmit' | 'lock' | 'add-computer' | 'computer'
>;

const NOBODY: RoomRefusal = { refused: 'no-such-member' };

export function entryForJoining(
  room: Room,
  key: string,
  typed: string,
): SeatingEntry | RoomRefusal {
  if (room.barred.some((one) => one.key === key)) {
    return { refused: 'barred' };
  }
  if (room.locked) return { refused: 'locked' };
  const known = room.departed.find((one) => one.key === key);
  if (known) return crowding(room) ?? entryForReturning(room, known, typed);
  if (room.everJoined >= ROOM_LIMITS.arrivals) {
    return { refused: 'many-arrivals' };
  }
  const name = crowding(room) ?? nameInRoom(typed, room, { byStaff: false });
  return typeof name === 'string' ? { type: 'joined', key, name } : name;
}

/** They get their score back, and leaving undoes nothing that the staff settled. */
function entryForReturning(room: Room, member: Member, typed: string): SeatingEntry | RoomRefusal {
  // Or leaving would be a way to put any name on the podium.
  const isKept = member.settled || !!room.crowd;
  const given = isKept && nameInRoom(member.name, room, { byStaff: true, member: member.id });
  const name =
    typeof given === 'string'
      ? given
      : nameInRoom(typed, room, { byStaff: false, member: member.id });
  if (typeof name !== 'string') return name;
  const stays = member.place === 'watcher' && (member.settled || knowsFromGuessing(room, member));
  const place = stays ? 'watcher' : freePlace(room, !room.series);
  return (
    restlessness(room, { ...member, place }) ?? { type: 'returned', member: member.id, name, place }
  );
}

export function entryForSeating(
  room: Room,
  asker: Member,
  request: SeatingRequest,
): SeatingEntry | RoomRefusal {
  switch (request.type) {
    case 'name': {
      if (asker.name) return { refused: 'named-already' };
      const name = nameInRoom(request.name, room, { byStaff: true });
      return typeof name === 'string' ? { type: 'named', member: asker.id, name } : name;
    }
    case 'rename':
    case 'place': {
      const member = room.members.find(({ id }) => id === request.member);
      if (!member) return NOBODY;
      const restless = restlessness(room, asker);
      if (restless) return restless;
      return request.type === 'place'
        ? entryForPlacing(room, member, request.place, asker)
        : entryForRenaming(room, member, request.name, asker);
    }
    case 'remove':
      if (request.member === OPENER) return { refused: 'opener-stays' };
      if (!room.members.some(({ id }) => id === request.member)) return NOBODY;
      return { type: 'removed', member: request.member, barred: request.member !== asker.id };
    case 'readmit': {
      const member = room.barred.find(({ id }) => id === request.member);
      if (!member) return STALE;
      const place = placeOnReturn(room, member);
      return crowding(room) ?? { type: 'readmitted', member: member.id, place };
    }
    case 'lock':
      return request.locked === room.locked ? STALE : { type: 'locked', locked: request.locked };
    case 'add-computer':
      return noNewSeat(room) ?? { type: 'computer', seat: room.seats.length, level: request.level };
    case 'computer':
      return entryForComputer(room, request, asker);
  }
}

function crowding({ members }: Room): RoomRefusal | null {
  if (members.length <= ROOM_LIMITS.people) return null;
  return { refused: 'many-people', most: ROOM_LIMITS.people };
}

/** Or one guest could use up all that the room may store. */
function restlessness({ members, departed, barred }: Room, asker: Member): RoomRefusal | null {
  const inAll = sum([...members, ...departed, ...barred].map(({ changes = 0 }) => changes));
  const spent =
    (asker.changes ?? 0) >= ROOM_LIMITS.changesEach || inAll >= ROOM_LIMITS.changesInAll;
  if (!spent || isStaff(asker)) return null;
  return { refused: 'many-changes' };
}

function noNewSeat({ series, seats }: Room): RoomRefusal | null {
  if (series) return { refused: 'seats-settled' };
  return seats.length < MOST_SEATS ? null : { refused: 'many-seats', most: MOST_SEATS };
}

function entryForRenaming(
  room: Room,
  member: Member,
  typed: string,
  asker: Member,
): SeatingEntry | RoomRefusal {
  if (member.ownName && !isStaff(asker)) return { refused: 'names-made-up' };
  const name = nameInRoom(typed, room, { byStaff: isStaff(asker), member: member.id });
  return typeof name === 'string'
    ? { type: 'renamed', member: member.id, name, by: asker.id }
    : name;
}

function entryForPlacing(
  room: Room,
  member: Member,
  asked: RequestOf<'place'>['place'],
  asker: Member,
): SeatingEntry | RoomRefusal {
  const place = asked === 'new-seat' ? room.seats.length : asked;
  if (place === member.place) return STALE;
  const fault = asked === 'new-seat' ? noNewSeat(room) : placeFault(room, member, place);
  if (fault) return fault;
  if (typeof place === 'number' && !member.name) return { refused: 'unnamed-player' };
  // In the lobby it is for the staff to say, who may be about to choose other puzzles.
  const isChecked = typeof place === 'number' && (room.series || !isStaff(asker));
  if (isChecked && knowsFromGuessing(room, member)) return { refused: 'answer-tried' };
  return { type: 'placed', member: member.id, place, by: asker.id };
}

function placeFault(
  { members, seats, series }: Room,
  member: Member,
  place: Place,
): RoomRefusal | null {
  if (place === 'watcher') return null;
  if (place === 'host') {
    const taken = members.some((one) => one.place === 'host');
    return taken ? { refused: 'hosted-already' } : null;
  }
  if (series?.hosts.includes(member.id) && momentOf(series).stage !== 'over') {
    return { refused: 'answer-seen' };
  }
  const open = place < seats.length && !(seats[place] && !series);
  return open ? null : { refused: 'seat-not-shared' };
}

/** Their seat may have closed up or gone to others, and then they get what a newcomer would. */
function placeOnReturn(room: Room, member: Member): Place {
  const { id, place } = member;
  const { teams = [], owners = [] } = room.series ?? {};
  const isTheirs =
    typeof place !== 'number' || [teams, owners].some((by) => by.at(place)?.members.includes(id));
  return isTheirs && !placeFault(room, member, place) ? place : freePlace(room, !room.series);
}

function entryForComputer(
  room: Room,
  { seat, level }: RequestOf<'computer'>,
  asker: Member,
): SeatingEntry | RoomRefusal {
  if (seat >= room.seats.length) return { refused: 'no-such-seat' };
  if (level === room.seats[seat]) return STALE;
  const hasPeople = peopleAt(room, seat).length > 0;
  if (!room.series && hasPeople) return { refused: 'seat-taken' };
  if (room.series && !hasPeople && !level) return { refused: 'seat-empty' };
  // Players agree to a computer, not to how well it plays.
  return { type: 'computer', seat, level: level && !isStaff(asker) ? 'fair' : level };
}
