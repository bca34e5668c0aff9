// What one person in a room may do with another's place, or with their own.
import { COMPUTER_LEVELS, MOST_SEATS, Seat } from '../../../engine/seats';
import { MemberView } from '../../../engine/room/people';
import { Standpoint, hasHost, permission } from '../../../engine/room/permissions';
import { RequestOf } from '../../../engine/room/protocol';
import { OPENER } from '../../../engine/room/seating';
import { isolated } from '../../../words/wording';
import { Offer, allowed, requestTo } from '../notices';

/** `after` is the last move. */
export function offersForPerson(person: MemberView, from: Standpoint, after: number): Offer[] {
  const { me, moment, people } = from;
  const { seats, members } = people;
  const isMe = person.id === me.id;
  const offer = (label: string, place: RequestOf<'place'>['place']): Offer[] =>
    place === person.place ? [] : [{ label, request: { type: 'place', member: person.id, place } }];
  const removal: Offer = {
    label: isMe ? 'Leave the room' : 'Remove from the room',
    request: { type: 'remove', member: person.id },
  };
  const team = members.filter(({ place }) => place === person.place);
  const hasOwnSeat = typeof person.place === 'number' && team.length === 1;
  const seatIsFree = !moment && seats.length < MOST_SEATS;
  const seatOffers = [
    ...(seatIsFree && !hasOwnSeat ? offer('Take a seat', 'new-seat') : []),
    ...seats.flatMap(({ name, computer }, seat) => {
      const isTaken = members.some(({ place }) => place === seat);
      const label = isTaken ? `Team up with ${isolated(name)}` : `Take seat ${seat + 1}`;
      return computer ? [] : offer(label, seat);
    }),
  ];
  const offers = [
    ...offersForIdlePlayer(person, from, after),
    ...(person.name || isMe ? seatOffers : []),
    ...(hasHost(people) ? [] : offer('Be the host', 'host')),
    ...offer(person.id === OPENER ? 'Only show the wall' : 'Only watch', 'watcher'),
    ...(person.id === OPENER ? [] : [removal]),
  ];
  return allowed(offers, from);
}

export function mayRename({ id, name }: MemberView, from: Standpoint): boolean {
  return !!name && !!permission('arrange', from, { member: id });
}

/** For a player whose phone is still connected, though they have put it down. */
function offersForIdlePlayer(
  { place: seat }: MemberView,
  { moment, people }: Standpoint,
  after: number,
): Offer[] {
  if (!moment || typeof seat !== 'number' || people.seats[seat].computer) return [];
  const handOver = { label: 'Let the computer play', request: requestTo('hand-over', seat, after) };
  if (moment.turn !== seat || moment.stage === 'over') return [handOver];
  return moment.stage === 'bonus'
    ? [{ label: 'End their bonus round', request: requestTo('end-bonus', seat, after) }]
    : [{ label: 'Skip their turn', request: requestTo('skip-turn', seat, after) }, handOver];
}

export function offersForComputer(seat: Seat, from: Standpoint): Offer[] {
  const others = COMPUTER_LEVELS.filter((level) => level !== from.people.seats[seat].computer);
  const offers = [...others, ...(from.moment ? [] : [null])].map((level): Offer => ({
    label: level ? `Make it ${level}` : 'Remove from the room',
    request: { type: 'computer', seat, level },
  }));
  return allowed(offers, from);
}
