// What one person in a room may do with another's place, or with their own.
import { LEVELS } from '../../../engine/computer/skills';
import { MOST_SEATS } from '../../../engine/game/ruleset';
import { Seat } from '../../../engine/game/state';
import { RequestOf } from '../../../engine/room/protocol';
import { MemberView, PeopleView } from '../../../engine/room/room-view';
import { OPENER } from '../../../engine/room/seating';
import { isolated } from '../../../engine/wording';
import { Offer, handToComputer } from '../notices';

export interface Standpoint {
  readonly people: PeopleView;
  readonly me: MemberView | undefined;
  readonly runsRoom: boolean;
  readonly inLobby: boolean;
}

export function offersForPerson(
  person: MemberView,
  { people: { seats, members }, me, runsRoom, inLobby }: Standpoint,
): Offer[] {
  const isMe = person.id === me?.id;
  const offer = (label: string, place: RequestOf<'place'>['place']): Offer[] =>
    place === person.place ? [] : [{ label, request: { type: 'place', member: person.id, place } }];
  const removal: Offer = {
    label: isMe ? 'Leave the room' : 'Remove from the room',
    request: { type: 'remove', member: person.id },
  };
  const removals = person.id !== OPENER && (isMe || runsRoom) ? [removal] : [];
  if (!runsRoom && !(isMe && inLobby)) return removals;

  const team = members.filter(({ place }) => place === person.place);
  const hasOwnSeat = typeof person.place === 'number' && team.length === 1;
  const seatIsFree = inLobby && seats.length < MOST_SEATS;
  const mayHost = runsRoom && !members.some(({ place }) => place === 'host');
  const seatOffers = [
    ...(seatIsFree && !hasOwnSeat ? offer('Take a seat', 'new-seat') : []),
    ...seats.flatMap(({ name, computer }, seat) => {
      const verb = members.some(({ place }) => place === seat) ? 'Team up with' : 'Play for';
      return computer ? [] : offer(`${verb} ${isolated(name)}`, seat);
    }),
  ];
  return [
    ...(inLobby ? [] : handOver(person, seats)),
    ...(person.name || isMe ? seatOffers : []),
    ...(mayHost ? offer('Be the host', 'host') : []),
    ...offer(person.id === OPENER ? 'Only show the wall' : 'Only watch', 'watcher'),
    ...removals,
  ];
}

/** For a player whose phone is still connected, though they have put it down. */
function handOver({ place: seat }: MemberView, seats: PeopleView['seats']): Offer[] {
  return typeof seat === 'number' && !seats[seat].computer ? [handToComputer(seat)] : [];
}

export function offersForComputer(seat: Seat, { people, runsRoom, inLobby }: Standpoint): Offer[] {
  if (!runsRoom) return [];
  const others = LEVELS.filter((level) => level !== people.seats[seat].computer);
  return [...others, ...(inLobby ? [null] : [])].map((level) => ({
    label: level ? `Make it ${level}` : 'Remove from the room',
    request: { type: 'computer', seat, level },
  }));
}
