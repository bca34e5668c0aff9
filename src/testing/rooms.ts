import { MemberView, PeopleView } from '../engine/room/people';
import { Moment, Standpoint } from '../engine/room/permissions';

/** A screen that shows the wall, then Ann and Bob in seats, and Cy watching. */
export function people(...changes: (Partial<MemberView> & { id: number })[]): PeopleView {
  const everyone: MemberView[] = [
    { id: 0, name: '', place: 'watcher', present: true },
    { id: 1, name: 'Ann', place: 0, present: true },
    { id: 2, name: 'Bob', place: 1, present: true },
    { id: 3, name: 'Cy', place: 'watcher', present: true },
  ];
  const members = everyone.map((one) => ({ ...one, ...changes.find(({ id }) => id === one.id) }));
  const seats = members
    .slice(1, 3)
    .map(({ name, present }) => ({ name, computer: null, away: !present }));
  return {
    way: 'turns',
    teams: [],
    madeUpNames: false,
    codeHidden: false,
    members,
    seats,
    standIn: null,
    lastRemoved: null,
    locked: false,
    mayStart: true,
  };
}

export const [SCREEN, ANN, BOB, CY] = [0, 1, 2, 3];

export const ANNS_TURN: Moment = { stage: 'game', turn: 0, waited: false };

export function standpoint(me: number, room = people(), moment: Moment | null = null): Standpoint {
  return { me: room.members[me], people: room, moment };
}
