// What everyone is told of who is in a room.
import { ComputerLevel } from '../seats';
import { CrowdSeating, Staged, Way, isPlayer, wayIn } from './crowd/crowd-seating';
import { Member, Seating, isAway, isStaff, peopleAt, seatNames } from './seating';

/** What the server knows of who is connected. */
export interface Attendance {
  readonly present: readonly number[];
  /** Neither the opener nor a host has been there for a while. */
  readonly unstaffed: boolean;
}

export interface MemberView extends Pick<
  Member,
  'id' | 'name' | 'place' | 'settled' | 'team' | 'watches'
> {
  readonly present: boolean;
}

export interface SeatView {
  readonly name: string;
  readonly computer: ComputerLevel | null;
  readonly away: boolean;
}

export interface PeopleView extends Omit<CrowdSeating, 'nameSeed'> {
  readonly way: Way;
  readonly madeUpNames: boolean;
  /** Only the staff, and in Take turns the seated. The rest are in the news, for some devices. */
  readonly members: readonly MemberView[];
  readonly seats: readonly SeatView[];
  /** The player who keeps the game going while the staff are away. */
  readonly standIn: number | null;
  /** The member who was put out last, whose name is shown no more. */
  readonly lastRemoved: number | null;
  readonly locked: boolean;
  readonly mayStart: boolean;
}

export function memberView(member: Member, present: boolean): MemberView {
  const { id, name, place, settled, team, watches } = member;
  return { id, name, place, settled, team, watches, present };
}

export function peopleView(
  seating: Seating & CrowdSeating & Staged,
  { present, unstaffed }: Attendance,
): PeopleView {
  const way = wayIn(seating);
  const takesTurns = way === 'turns';
  const listed = seating.members.filter(
    (one) => isStaff(one) || (takesTurns && one.place !== 'watcher'),
  );
  return {
    way,
    teams: seating.teams,
    madeUpNames: seating.nameSeed !== null,
    codeHidden: seating.codeHidden,
    members: listed.map((member) => memberView(member, present.includes(member.id))),
    seats: (takesTurns ? seatNames(seating) : []).map((name, seat) => ({
      name,
      computer: seating.seats[seat],
      away: isAway(seating, seat, present),
    })),
    standIn:
      unstaffed && takesTurns
        ? (seated(seating).find(({ id }) => present.includes(id))?.id ?? null)
        : null,
    lastRemoved: seating.barred.at(-1)?.id ?? null,
    locked: seating.locked,
    mayStart: takesTurns ? mayStart(seating) : seating.members.some(isPlayer),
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
