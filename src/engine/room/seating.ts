// Who is in a room, and in which place.
import { ComputerLevel, MOST_SEATS, Seat } from '../seats';
import { computerName } from '../names';
import { range } from '../numbers';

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
  /** The staff have moved or named them. */
  readonly settled?: true;
  /** How often they have moved or renamed themselves. */
  readonly changes?: number;
  /** When everyone plays: their team, and whether they only watch. */
  readonly team?: number;
  readonly watches?: true;
  /** The name that they gave, while `name` is a made-up one. */
  readonly ownName?: string;
}

export interface Seating {
  readonly members: readonly Member[];
  readonly everJoined: number;
  /** By seat: the level of the computer that plays it, or null. */
  readonly seats: readonly (ComputerLevel | null)[];
  /** Those who were put out, as they were, so that it can be undone. */
  readonly barred: readonly Member[];
  /** Those who went of their own accord. */
  readonly departed: readonly Member[];
  readonly locked: boolean;
  /** Counts the times that a name has been changed, taken away or given back. */
  readonly renamings: number;
}

/** `by` is the member who asked. */
export type SeatingEntry =
  | { readonly type: 'joined'; readonly key: string; readonly name: string }
  | { readonly type: 'named'; readonly member: number; readonly name: string }
  | {
      readonly type: 'renamed';
      readonly member: number;
      readonly name: string;
      readonly by: number;
    }
  | {
      readonly type: 'placed';
      readonly member: number;
      readonly place: Place;
      readonly by?: number;
    }
  | { readonly type: 'removed'; readonly member: number; readonly barred: boolean }
  | { readonly type: 'readmitted'; readonly member: number; readonly place: Place }
  /** Someone who had left joins again, as the member that they were. */
  | {
      readonly type: 'returned';
      readonly member: number;
      readonly name: string;
      readonly place: Place;
    }
  | { readonly type: 'locked'; readonly locked: boolean }
  | { readonly type: 'computer'; readonly seat: Seat; readonly level: ComputerLevel | null };

/** Who plays a seat. */
export interface Team {
  readonly members: readonly number[];
  /** Only for a computer that plays for nobody. */
  readonly computer: ComputerLevel | null;
}

export const EMPTY_SEATING: Seating = {
  members: [],
  everJoined: 0,
  seats: [],
  barred: [],
  departed: [],
  locked: false,
  renamings: 0,
};

export function isStaff({ id, place }: Pick<Member, 'id' | 'place'>): boolean {
  return id === OPENER || place === 'host';
}

/** An opener who has no seat is the big screen. */
export function isWatcher({ id, place }: Pick<Member, 'id' | 'place'>): boolean {
  return id !== OPENER && place === 'watcher';
}

export function peopleAt({ members }: Pick<Seating, 'members'>, seat: Seat): Member[] {
  return members.filter(({ place }) => place === seat);
}

export function memberWith({ members }: Seating, key?: string): Member | undefined {
  return members.find((member) => member.key === key);
}

export function teamsIn(seating: Seating): Team[] {
  return seating.seats.map((level, seat) => {
    const members = peopleAt(seating, seat).map(({ id }) => id);
    return { members, computer: members.length ? null : level };
  });
}

/** A team bears the names that its people have now, if they are among those given. */
export function teamNames(teams: readonly Team[], people: readonly Member[]): string[] {
  const computers = teams.map(({ computer }) => computer);
  return teams.map(({ members, computer }, seat) => {
    if (computer) return computerName(computers, seat);
    const names = members.flatMap((member) => people.find(({ id }) => id === member)?.name ?? []);
    return names.join(' & ') || `Seat ${seat + 1}`;
  });
}

export function seatNames(seating: Seating): string[] {
  return teamNames(teamsIn(seating), seating.members);
}

/** Whether nobody is there to play it. */
export function isAway(seating: Seating, seat: Seat, present: readonly number[]): boolean {
  return !seating.seats[seat] && !peopleAt(seating, seat).some(({ id }) => present.includes(id));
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

/** Where a newcomer goes. */
export function freePlace({ seats }: Seating, inLobby: boolean): Place {
  return inLobby && seats.length < MOST_SEATS ? seats.length : 'watcher';
}

/** In the lobby, a newcomer takes a free seat, and an empty seat closes up. */
export function withSeatingEntry<T extends Seating>(
  seating: T,
  entry: SeatingEntry,
  inLobby: boolean,
): T {
  const changed = { ...seating, ...change(seating, entry, freePlace(seating, inLobby)) };
  return inLobby ? withoutEmptySeats(changed) : changed;
}

/** A seat that was handed to the computer goes back to its people. */
export function backInLobby<T extends Seating>(seating: T): T {
  return withoutEmptySeats({ ...seating, seats: teamsIn(seating).map(({ computer }) => computer) });
}

function change(seating: Seating, entry: SeatingEntry, free: Place): Partial<Seating> {
  const { members, everJoined, seats, barred, departed } = seating;
  const renamings = seating.renamings + 1;
  const edit = (id: number, edited: Partial<Member>, by?: number): Member[] =>
    members.map((one) => (one.id === id ? { ...one, ...edited, ...markOf(one, by) } : one));
  switch (entry.type) {
    case 'joined': {
      const { key, name } = entry;
      const member: Member = { id: everJoined, key, name, place: name ? free : 'watcher' };
      return { members: [...members, member], everJoined: everJoined + 1 };
    }
    case 'named':
      return { members: edit(entry.member, { name: entry.name, place: free }) };
    case 'renamed': {
      const { member, name, by } = entry;
      const ownName = members.find(({ id }) => id === member)?.ownName && name;
      return { members: edit(member, { name, ownName }, by), renamings };
    }
    case 'placed': {
      const { member, place, by } = entry;
      const watches = (member === OPENER && place === 'watcher') || undefined;
      // Only the staff can let a guest play whom they have told to watch.
      const isGuests = by === member && member !== OPENER;
      return { members: edit(member, isGuests ? { place } : { place, watches }, by) };
    }
    case 'removed': {
      const [gone, left] = takeOut(members, entry.member);
      return entry.barred
        ? { members: left, barred: [...barred, ...gone], renamings }
        : { members: left, departed: [...departed, ...gone] };
    }
    case 'readmitted': {
      const [[back], still] = takeOut(barred, entry.member);
      return {
        members: withMember(members, { ...back, place: entry.place }),
        barred: still,
        renamings,
      };
    }
    case 'returned': {
      const [[back], still] = takeOut(departed, entry.member);
      const name = back.ownName ? back.name : entry.name;
      const member = { ...back, ...markOf(back, back.id), name, place: entry.place };
      return { members: withMember(members, member), departed: still, renamings };
    }
    case 'locked':
      return { locked: entry.locked };
    case 'computer':
      return { seats: Object.assign([...seats], { [entry.seat]: entry.level }) };
  }
}

function markOf(member: Member, by?: number): Partial<Member> {
  if (by === undefined) return {};
  return by === member.id ? { changes: (member.changes ?? 0) + 1 } : { settled: true };
}

function withMember(members: readonly Member[], member: Member): Member[] {
  return [...members, member].sort((one, other) => one.id - other.id);
}

function takeOut(members: readonly Member[], member: number): [Member[], Member[]] {
  return [members.filter(({ id }) => id === member), members.filter(({ id }) => id !== member)];
}

function withoutEmptySeats<T extends Seating>(seating: T): T {
  const inUse = range(MOST_SEATS).filter(
    (seat) => seating.seats[seat] || peopleAt(seating, seat).length,
  );
  return {
    ...seating,
    seats: inUse.map((seat) => seating.seats[seat] ?? null),
    members: seating.members.map((member) =>
      typeof member.place === 'number' ? { ...member, place: inUse.indexOf(member.place) } : member,
    ),
  };
}
