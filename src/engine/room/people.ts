// What everyone is told of who is in a room.
import { ComputerLevel } from '../seats';
import { Member, Seating, isAway, isStaff, peopleAt, seatNames } from './seating';

/** What the server knows of who is connected. */
export interface Attendance {
  readonly present: readonly number[];
  /** Neither the opener nor a host has been there for a while. */
  readonly unstaffed: boolean;
}

export interface MemberView extends Pick<Member, 'id' | 'name' | 'place' | 'settled'> {
  readonly present: boolean;
}

export interface SeatView {
  readonly name: string;
  readonly computer: ComputerLevel | null;
  readonly away: boolean;
}

export interface PeopleView {
  readonly members: readonly MemberView[];
  readonly seats: readonly SeatView[];
  /** The player who keeps the game going while the staff are away. */
  readonly standIn: number | null;
  /** The member who was put out last, whose name is shown no more. */
  readonly lastRemoved: number | null;
  readonly locked: boolean;
  readonly mayStart: boolean;
}

export function peopleView(seating: Seating, { present, unstaffed }: Attendance): PeopleView {
  return {
    members: seating.members.map(({ id, name, place, settled }) => ({
      id,
      name,
      place,
      settled,
      present: present.includes(id),
    })),
    seats: seatNames(seating).map((name, seat) => ({
      name,
      computer: seating.seats[seat],
      away: isAway(seating, seat, present),
    })),
    standIn: unstaffed
      ? (seated(seating).find(({ id }) => present.includes(id))?.id ?? null)
      : null,
    lastRemoved: seating.barred.at(-1)?.id ?? null,
    locked: seating.locked,
    mayStart: mayStart(seating),
  };
}

export function isStaffed({ members }: Seating, present: readonly number[]): boolean {
  return members.some((member) => isStaff(member) && present.includes(member.id));
}

/** Two must have joined, but they may be one team, or one a computer. */
export function mayStart(seating: Seating): boolean {
  const people = seated(seating).length;
  return people > 0 && people + seating.seats.filter(Boolean).length > 1;
}

/** By seat. */
function seated(seating: Seating): Member[] {
  return seating.seats.flatMap((_, seat) => peopleAt(seating, seat));
}
