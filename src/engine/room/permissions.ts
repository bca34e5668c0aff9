// Who may do what in a room. The server enforces this table, and the buttons are offered by it.
import { Seat } from '../seats';
import { RoomRequest } from './protocol';
import { isPlayer } from './crowd/crowd-seating';
import { MemberView, PeopleView } from './people';
import { OPENER, isStaff, isWatcher } from './seating';

/** Where play stands, as far as the table cares. */
export interface Moment {
  /** `tie-break`: a game that is a speed round, and has yet to be started. `crowd`: everyone plays. */
  readonly stage: 'tie-break' | 'game' | 'bonus' | 'over' | 'podium' | 'crowd';
  readonly turn: Seat;
  /** The finale has been shown, or nobody has moved for a long while. */
  readonly waited: boolean;
}

export const CROWD_MOMENT: Moment = { stage: 'crowd', turn: 0, waited: false };

/** All of it is public, so a device works out the same answer as the server. */
export interface Standpoint {
  readonly me: MemberView;
  readonly people: PeopleView;
  /** Null in the lobby. */
  readonly moment: Moment | null;
}

/** The person or the seat that a power is used on. */
interface Target {
  readonly member?: number;
  readonly seat?: Seat;
}

const ROLES = {
  anyone: () => true,
  /** The opener and the host. */
  staff: ({ me }) => isStaff(me),
  host: ({ me }) => me.place === 'host',
  /** Nobody else has a say over the opener. */
  staffOverOthers: ({ me }, { member }) => isStaff(me) && (member !== OPENER || me.id === OPENER),
  themselves: ({ me }, { member }) => member === me.id,
  /** Whoever the staff have moved or named stays as they were put. */
  themselvesInLobby: ({ me, moment }, { member }) => member === me.id && !moment && !me.settled,
  inCrowd: ({ me }) => isPlayer(me),
  watcher: ({ me }) => isWatcher(me),
  seatsPeople: ({ me }, { seat }) => me.place === seat,
  player: isUnhostedPlayer,
  /** A host's answers wait for the host, however long they are away. */
  playerWithNoHost: (from) => isUnhostedPlayer(from) && !hasHost(from.people),
  playerAfterFinale: (from) => isUnhostedPlayer(from) && !!from.moment?.waited,
  playerKeptWaiting: (from, target) => isUnhostedPlayer(from) && isTurnUnattended(from, target),
  standIn: (from, target) =>
    from.me.id === from.people.standIn && (!!from.moment?.waited || isTurnUnattended(from, target)),
} as const satisfies Record<string, (from: Standpoint, target: Target) => boolean>;

type Role = keyof typeof ROLES;

interface Row {
  readonly alone: readonly Role[];
  /** These may propose it, and it is done once every seated person who is present has. */
  readonly together?: readonly Role[];
}

const TABLE = {
  /** The rules, the puzzles, computers, Start, the lobby, the lock, teams, and who hosts. */
  'run-room': { alone: ['staff'] },
  arrange: { alone: ['staffOverOthers', 'themselvesInLobby'] },
  /** When everyone plays: someone's team, and whether they only watch. */
  assign: { alone: ['staffOverOthers'] },
  remove: { alone: ['staffOverOthers', 'themselves'] },
  play: { alone: ['host', 'seatsPeople'] },
  /** In private, in Take turns. */
  guess: { alone: ['watcher'] },
  /** One's own, when everyone plays. */
  move: { alone: ['inCrowd'] },
  /** Finishing and playing on; and when everyone plays, pausing, skipping and the report. */
  'run-show': { alone: ['staff'] },
  'take-seat-back': { alone: ['staff', 'seatsPeople'] },
  /** Verdicts, Undo, opening squares, pauses and the turn clock. */
  rule: { alone: ['host'] },
  'read-answer': { alone: ['host'] },
  'give-up': { alone: ['staff'], together: ['playerWithNoHost'] },
  'speed-round': { alone: ['staff'], together: ['playerWithNoHost'] },
  'skip-turn': { alone: ['staff', 'standIn'], together: ['playerKeptWaiting'] },
  'hand-over': { alone: ['staff'], together: ['playerKeptWaiting'] },
  'end-bonus': { alone: ['staff', 'standIn'], together: ['playerKeptWaiting'] },
  'start-tie-break': { alone: ['staff', 'player'] },
  'go-on': { alone: ['staff', 'playerAfterFinale'] },
  decline: { alone: ['staff', 'player'] },
  cue: { alone: ['anyone'] },
} as const satisfies Record<string, Row>;

export type Power = keyof typeof TABLE;
/** A power that players may use together. */
export type Proposable = {
  [One in Power]: (typeof TABLE)[One] extends { together: unknown } ? One : never;
}[Power];
/** Null if it is not theirs to ask for. */
export type Permission = 'alone' | 'together' | null;

export function permission(power: Power, from: Standpoint, target: Target = {}): Permission {
  const { alone, together = [] }: Row = TABLE[power];
  const fits = (role: Role): boolean => ROLES[role](from, target);
  return alone.some(fits) ? 'alone' : together.some(fits) ? 'together' : null;
}

export function permissionFor(request: RoomRequest, from: Standpoint): Permission {
  const { power, ...target } = powerFor(request, from);
  return permission(power, from, target);
}

export function isProposable(power: Power): power is Proposable {
  return 'together' in TABLE[power];
}

export function powerFor(request: RoomRequest, from: Standpoint): { power: Power } & Target {
  const { moment } = from;
  switch (request.type) {
    case 'set-up':
    case 'pack-part':
    case 'photo-part':
    case 'missing-photos':
    case 'start':
    case 'lobby':
    case 'lock':
    case 'readmit':
    case 'add-computer':
    case 'name':
    case 'teams':
    case 'team-name':
    case 'made-up-names':
    case 'hide-code':
      return { power: 'run-room' };
    case 'team':
    case 'watch':
      return { power: 'assign', member: request.member };
    case 'command':
    case 'report':
    case 'finish':
    case 'play-on':
      return { power: 'run-show' };
    case 'place':
      return {
        power: request.place === 'host' && !isStaff(from.me) ? 'run-room' : 'arrange',
        member: request.member,
      };
    case 'rename':
      return { power: 'arrange', member: request.member };
    case 'remove':
      return { power: 'remove', member: request.member };
    case 'computer': {
      const { seat, level } = request;
      if (!moment || (level && from.people.seats.at(seat)?.computer)) return { power: 'run-room' };
      return { power: level ? 'hand-over' : 'take-seat-back', seat };
    }
    case 'play':
      // A bonus round is its player's to give up.
      if (moment?.stage === 'bonus') return { power: 'play', seat: request.seat };
      if (request.intent.type === 'give-up') return { power: 'give-up' };
      if (request.intent.type !== 'speed') return { power: 'play', seat: request.seat };
      return { power: moment?.stage === 'tie-break' ? 'start-tie-break' : 'speed-round' };
    case 'host':
    case 'pause':
    case 'clock':
      return { power: 'rule' };
    case 'answer':
      return { power: 'read-answer' };
    case 'skip':
      return { power: 'skip-turn' };
    case 'next':
      return { power: moment?.stage === 'bonus' ? 'end-bonus' : 'go-on' };
    case 'decline':
    case 'cue':
    case 'move':
    case 'guess':
      return { power: request.type };
  }
}

/** Those whose agreement it takes. */
export function voters({ members }: PeopleView): number[] {
  return members.flatMap(({ id, place, present }) =>
    present && typeof place === 'number' ? id : [],
  );
}

/** A host whose phone has locked is still the host, until a stand-in takes over. */
export function isHosted(people: PeopleView): boolean {
  return people.standIn === null && hasHost(people);
}

export function hasHost({ members }: PeopleView): boolean {
  return members.some(({ place }) => place === 'host');
}

function isUnhostedPlayer({ me, people }: Standpoint): boolean {
  return typeof me.place === 'number' && !isHosted(people);
}

/** Whether play waits for a seat that nobody is there to play. The computer plays no bonus round. */
function isTurnUnattended({ people, moment }: Standpoint, { seat }: Target): boolean {
  if (!moment || ['podium', 'crowd'].includes(moment.stage)) return false;
  if ((seat ?? moment.turn) !== moment.turn) return false;
  const { away, computer } = people.seats[moment.turn];
  return away || (!!computer && moment.stage === 'bonus');
}
