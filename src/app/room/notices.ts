// What holds a room's game up, and what this device can do about it.
import { RoomRequest } from '../../engine/room/protocol';
import { MemberView, PeopleView, RoomUpdate } from '../../engine/room/room-view';
import { isolated } from '../../engine/wording';

export interface Offer {
  readonly label: string;
  readonly request: RoomRequest;
}

export interface Notice {
  readonly text: string;
  readonly offers?: readonly Offer[];
}

export function noticeFor(
  { game, bonus, pause, move: after }: RoomUpdate,
  { seats, members }: PeopleView,
  me: MemberView,
  runsRoom: boolean,
): Notice | null {
  if (!game) return null;
  if (typeof me.place === 'number' && seats[me.place].computer) {
    const request = { type: 'computer', seat: me.place, level: null } as const;
    const offers = [{ label: 'Take my seat back', request }];
    return { text: 'The computer is playing for you.', offers };
  }
  if (pause === 'hearing' && me.place !== 'host') return { text: 'The host is hearing an answer.' };

  const { turn: seat, outcome, speed } = game;
  const hosted = members.some(({ place, present }) => place === 'host' && present);
  if (!seats[seat].away || hosted) return null;
  const takesPart = runsRoom || me.place !== 'watcher';
  const notice = (offers: Offer[]): Notice => ({
    text: `Waiting for ${isolated(seats[seat].name)} to come back.`,
    offers: takesPart ? offers : [],
  });
  if (bonus && !bonus.view.outcome) {
    return notice([{ label: 'Go on without them', request: { type: 'next', after } }]);
  }
  if (outcome || (speed && speed.wall !== 'stopped')) return null;
  return notice([
    { label: 'Skip the turn', request: { type: 'skip', after } },
    { label: 'Let the computer play', request: { type: 'computer', seat, level: 'fair' } },
  ]);
}
