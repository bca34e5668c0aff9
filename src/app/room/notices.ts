// What holds a room's game up, and what this device can do about it.
import { Seat } from '../../engine/game/state';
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

export function handToComputer(seat: Seat): Offer {
  return { label: 'Let the computer play', request: { type: 'computer', seat, level: 'fair' } };
}

export function noticeFor(
  { game, bonus, pause, move: after }: RoomUpdate,
  { seats, members }: PeopleView,
  me: MemberView,
  runsRoom: boolean,
): Notice | null {
  if (!game) return null;
  const inBonus = !!bonus && !bonus.view.outcome;
  // On a phone, a notice would lie over the button that goes on.
  if (game.outcome && !inBonus) return null;
  if (typeof me.place === 'number' && seats[me.place].computer) {
    const request = { type: 'computer', seat: me.place, level: null } as const;
    const offers = [{ label: 'Take my seat back', request }];
    return { text: 'The computer is playing for you.', offers };
  }
  if (pause === 'hearing' && me.place !== 'host') return { text: 'The host is hearing an answer.' };

  const { turn: seat, speed } = game;
  const hosted = members.some(({ place, present }) => place === 'host' && present);
  const { name, computer, away } = seats[seat];
  // The computer plays no bonus round, and a host cannot call for it.
  if (computer ? !inBonus : !away || hosted) return null;
  const mayReturn = members.some(({ place }) => place === seat);
  const takesPart = runsRoom || me.place !== 'watcher';
  const notice = (offers: Offer[]): Notice => ({
    text: mayReturn
      ? `Waiting for ${isolated(name)} to come back.`
      : `${isolated(name)} left the game.`,
    offers: takesPart ? offers : [],
  });
  if (inBonus) {
    return notice([{ label: 'Go on without them', request: { type: 'next', after } }]);
  }
  if (speed && speed.wall !== 'stopped') return null;
  return notice([
    { label: 'Skip the turn', request: { type: 'skip', after } },
    handToComputer(seat),
  ]);
}
