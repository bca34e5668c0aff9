// What holds a room's game up, and what this device can do about it.
import { Seat } from '../../engine/seats';
import {
  Proposable,
  Standpoint,
  permission,
  permissionFor,
  voters,
} from '../../engine/room/permissions';
import { Proposal } from '../../engine/room/proposals';
import { RoomRequest } from '../../engine/room/protocol';
import { wallView } from '../../engine/rounds/wall/wall-game';
import { RoomUpdate } from '../../engine/room/room-view';
import { isolated } from '../../words/wording';

export interface Offer {
  readonly label: string;
  readonly request: RoomRequest;
}

export interface Notice {
  readonly text: string;
  readonly offers?: readonly Offer[];
}

const PROPOSED: Record<Proposable, string> = {
  'give-up': 'give up and see the answer',
  'speed-round': 'go to a speed round',
  'skip-turn': 'skip this turn',
  'hand-over': 'let the computer play this seat',
  'end-bonus': 'go on without the bonus round',
};

/** Those that the table of permissions lets this device ask for. */
export function allowed(offers: readonly Offer[], from: Standpoint): Offer[] {
  return offers.filter(({ request }) => permissionFor(request, from));
}

export function requestTo(power: Proposable, seat: Seat, after: number): RoomRequest {
  switch (power) {
    case 'give-up':
      return { type: 'play', after, seat, intent: { type: 'give-up' } };
    case 'speed-round':
      return { type: 'play', after, seat, intent: { type: 'speed' } };
    case 'skip-turn':
      return { type: 'skip', after };
    case 'hand-over':
      return { type: 'computer', seat, level: 'fair' };
    case 'end-bonus':
      return { type: 'next', after };
  }
}

export function noticeFor(update: RoomUpdate, from: Standpoint): Notice | null {
  const { me, people, moment } = from;
  // On a phone, a notice would lie over the button that goes on.
  if (!moment || ['over', 'podium', 'crowd'].includes(moment.stage)) return null;
  if (update.proposal) return question(update.proposal, moment.turn, update.move, from);
  if (typeof me.place === 'number' && people.seats[me.place].computer) {
    const request = { type: 'computer', seat: me.place, level: null } as const;
    const offers = [{ label: 'Take my seat back', request }];
    return { text: 'The computer is playing for you.', offers };
  }
  if (update.pause === 'hearing' && me.place !== 'host') {
    return { text: 'The host is hearing an answer.' };
  }
  return wallView(update.game)?.speed?.wall === 'running'
    ? null
    : holdUp(moment.turn, update.move, from);
}

function question(
  { power, agreed }: Proposal,
  seat: Seat,
  after: number,
  from: Standpoint,
): Notice {
  const { me, people } = from;
  const all = voters(people);
  const waitedFor = all.filter((id) => !agreed.includes(id));
  const proposer = people.members.find(({ id }) => id === agreed[0])?.name ?? 'A player';
  const who = agreed[0] === me.id ? 'You' : isolated(proposer);
  const mayAgree = !agreed.includes(me.id) || !waitedFor.length;
  const yes = permission(power, from) === 'alone' ? 'Do it' : 'Agree';
  const offers: Offer[] = [
    { label: 'Keep playing', request: { type: 'decline' } },
    ...(mayAgree ? [{ label: yes, request: requestTo(power, seat, after) }] : []),
  ];
  return {
    text: `${who} asked to ${PROPOSED[power]}. Agreed: ${all.length - waitedFor.length} of ${all.length}.`,
    offers: allowed(offers, from),
  };
}

function holdUp(seat: Seat, after: number, from: Standpoint): Notice | null {
  const { me, people, moment } = from;
  const { name, computer, away } = people.seats[seat];
  const inBonus = moment?.stage === 'bonus';
  const hosted = people.members.some(({ place, present }) => place === 'host' && present);
  // The computer plays no bonus round, and a host cannot call for it.
  const unattended = computer ? inBonus : away && !hosted;
  const stalled = me.id === people.standIn && moment?.waited && me.place !== seat;
  if (!unattended && !stalled) return null;
  const offers: Offer[] = inBonus
    ? [{ label: 'Go on without them', request: requestTo('end-bonus', seat, after) }]
    : [
        { label: 'Skip the turn', request: requestTo('skip-turn', seat, after) },
        { label: 'Let the computer play', request: requestTo('hand-over', seat, after) },
      ];
  const text = people.members.some(({ place }) => place === seat)
    ? `Waiting for ${isolated(name)}${unattended ? ' to come back' : ''}.`
    : `Nobody is in seat ${seat + 1}.`;
  return { text, offers: allowed(offers, from) };
}
