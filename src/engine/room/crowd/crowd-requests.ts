// Whether a request of Everyone plays makes sense. Who may ask for one is in permissions.ts.
import { Verdict } from '../../rebus/puzzle';
import { Seat } from '../../seats';
import { CrowdShow, Move, withCommand, withMove } from '../../show/crowd/crowd-show';
import { scheduledIn } from '../../show/crowd/running-order';
import { tidyName } from '../guest-names';
import { RoomKit } from '../kit';
import { ROOM_LIMITS, RequestOf } from '../protocol';
import { RoomRefusal, STALE } from '../refusals';
import { Change, Room } from '../room';
import { isPlayer } from './crowd-seating';
import { MADE_UP_NAMES } from './made-up-names';

export type CrowdRequest = RequestOf<
  'teams' | 'team-name' | 'team' | 'watch' | 'made-up-names' | 'hide-code' | 'command'
>;

export function entryForCrowd(
  room: Room,
  request: CrowdRequest,
  kit: RoomKit,
): Change | RoomRefusal {
  const { crowd, members, teams } = room;
  const member = 'member' in request && members.find(({ id }) => id === request.member);
  if (member === undefined) return { refused: 'no-such-member' };
  switch (request.type) {
    case 'teams': {
      if (crowd) return { refused: 'teams-settled' };
      const names = checkedTeams(request.names);
      const players = request.names.length ? members.filter(isPlayer) : [];
      const order = kit.random.shuffle(players.map(({ id }) => id));
      return 'refused' in names ? names : { type: 'teams', names, order };
    }
    case 'team-name': {
      const { team, name } = request;
      if (team >= teams.length) return STALE;
      const names = checkedTeams(Object.assign([...teams], { [team]: name }));
      return 'refused' in names ? names : { type: 'team-named', team, name: names[team] };
    }
    case 'team':
      if (request.team >= teams.length || (member && member.team === request.team)) return STALE;
      return { type: 'team-joined', member: request.member, team: request.team };
    case 'watch':
      if (member && !!member.watches === request.watches) return STALE;
      return { type: 'watching', member: request.member, watches: request.watches };
    case 'made-up-names':
      if (request.on === (room.nameSeed !== null)) return STALE;
      return { type: 'made-up-names', seed: request.on ? kit.random.below(MADE_UP_NAMES) : null };
    case 'hide-code':
      if (request.hidden === room.codeHidden) return STALE;
      return { type: 'code-hidden', hidden: request.hidden };
    case 'command': {
      const { command, dealt } = request;
      if (!crowd || !withCommand(crowd, command)) return STALE;
      if (command === 'play-on' && !scheduledIn(crowd)) return STALE;
      // A second press must not skip the next puzzle too, or end the tie-break that the first began.
      const isLate =
        dealt !== crowd.dealt && (['skip', 'next'].includes(command) || crowd.finishing);
      return isLate ? STALE : { type: 'commanded', command };
    }
  }
}

/** A move, with the judge's word on it if it is a guess. */
export interface AskedMove<Request = RequestOf<'move'>> {
  /** Its member. */
  readonly seat: Seat;
  readonly request: Request;
  readonly verdict?: Verdict;
}

export interface GroupEntry {
  readonly change: Change | RoomRefusal;
  /** By move. */
  readonly refusals: (RoomRefusal | null)[];
}

/** One entry for all the moves that stand. Each is stale only by its own seat's, or by its round's end. */
export function entryForMoves(room: Room, asked: readonly AskedMove[]): GroupEntry {
  let show = room.crowd;
  const moves: Move[] = [];
  const refusals = asked.map((one) => {
    const move = show ? moveFor(show, one) : STALE;
    if ('refused' in move) return move;
    const after = show && withMove(show, move);
    if (!after) return STALE;
    show = after;
    moves.push(move);
    return null;
  });
  return { change: moves.length ? { type: 'moves', moves } : STALE, refusals };
}

function moveFor(
  { dealt, round }: CrowdShow,
  { seat, request, verdict = 'wrong' }: AskedMove,
): Move | RoomRefusal {
  const { intent, after } = request;
  if (request.dealt !== dealt) return STALE;
  if (!round?.state.attempts[seat]) return { refused: 'next-round' };
  if (after !== round.moves[seat]) return STALE;
  if (intent.type !== 'call')
    return [seat, intent.type === 'guess' ? { ...intent, verdict } : intent];
  return after < ROOM_LIMITS.callsEach ? [seat, intent.square] : { refused: 'many-calls' };
}

function checkedTeams(typed: readonly string[]): string[] | RoomRefusal {
  const names: string[] = [];
  for (const one of typed) {
    const name = tidyName(one);
    if (typeof name !== 'string') return name;
    if (names.includes(name)) return { refused: 'name-taken', name };
    names.push(name);
  }
  return names;
}
