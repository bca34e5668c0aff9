// What a request changes in a room, if the table of permissions allows it.
import { Refusal } from '../refusal';
import { hostsMove, seatsMove } from '../show/moves';
import { Acted, answerIn, isFinished, roundIn, tickIn } from '../show/show';
import { ShowReport, reportOf } from '../show/crowd/report';
import { entryForCrowd } from './crowd/crowd-requests';
import { lineupIn } from './crowd/crowd-seating';
import { entryForFinish, entryForNext, entryForStart } from './dealing';
import { RoomKit } from './kit';
import { Attendance, PeopleView, peopleView } from './people';
import {
  Power,
  Standpoint,
  hasHost,
  isHosted,
  isProposable,
  permission,
  powerFor,
} from './permissions';
import { missingFrom } from './photos/held-photos';
import { entryForPhotoPart } from './photos/photo-parts';
import { entryForAgreeing } from './proposals';
import { Accepted, ROOM_LIMITS, RequestOf, RoomRequest } from './protocol';
import { RoomRefusal, RoundRefusal, STALE } from './refusals';
import { Change, Room, momentIn, pauseIn } from './room';
import { Member, isStaff } from './seating';
import { entryForSeating } from './seating-requests';
import { Series } from './series';
import { entryForPart, packWith } from './set-up';

export interface Asking {
  readonly member: Member;
  readonly attendance: Attendance;
  /** When the request was made, allowing for the device's delay. */
  readonly madeAt: number;
}

/** It changes nothing. */
export type Question = RequestOf<'answer' | 'report' | 'missing-photos'>;
type ChangeRequest = Exclude<RoomRequest, Question | { type: 'cue' | 'move' | 'guess' }>;

export function isQuestion(request: RoomRequest): request is Question {
  return ['answer', 'report', 'missing-photos'].includes(request.type);
}

export function changeFor(
  room: Room,
  asking: Asking,
  request: ChangeRequest,
  kit: RoomKit,
): Change | RoomRefusal {
  const { series } = room;
  if ('after' in request && isStale(room, request)) return STALE;
  const from = standpointOf(room, asking);
  const { power, ...target } = powerFor(request, from);
  const allowed = permission(power, from, target);
  if (!allowed) return whyNot(power, from);
  const endless = (series?.moves ?? 0) >= ROOM_LIMITS.movesPerRound;
  if (power === 'play' && endless && !isStaff(asking.member)) {
    return { refused: 'endless-round' };
  }
  const change = changeAsked(room, asking, request, kit);
  if (allowed === 'alone' || 'refused' in change) return change;
  if (!series || !isProposable(power)) return STALE;
  return entryForAgreeing(series.proposals, power, from) ?? change;
}

/** The puzzle that is waiting to be solved. */
export function answerFor(room: Room, asking: Asking): Accepted['answer'] {
  const puzzle = room.series && answerIn(room.series.show);
  if (!puzzle || !permission('read-answer', standpointOf(room, asking))) return undefined;
  const { answer, rebus, accepted, category } = puzzle;
  return { answer, rebus, accepted, category };
}

/** There is none while a show is being played, when a player among the staff could learn from it. */
export function reportFor(room: Room, asking: Asking): ShowReport | RoomRefusal {
  if (!permission('run-show', standpointOf(room, asking))) return { refused: 'staff-only' };
  const { crowd, lastCrowd } = room;
  if (crowd) return crowd.phase === 'podium' ? reportOf(crowd, lineupIn(room)) : STALE;
  return lastCrowd ? reportOf(lastCrowd.show, lastCrowd.lineup) : STALE;
}

export function missingFor(room: Room, asking: Asking, id: string): number[] | RoomRefusal {
  if (!permission('run-room', standpointOf(room, asking))) return { refused: 'staff-only' };
  const pack = packWith(room, id);
  return pack ? missingFrom(room, pack) : { refused: 'pack-incomplete' };
}

export function mayMove(room: Room, asking: Asking, power: 'move' | 'guess' = 'move'): boolean {
  return !!permission(power, standpointOf(room, asking));
}

function standpointOf(room: Room, { member, attendance }: Asking): Standpoint {
  let people: PeopleView | undefined;
  return {
    me: { ...member, present: true },
    moment: momentIn(room),
    // A seat's own move, which most requests are, never asks.
    get people() {
      return (people ??= peopleView(room, attendance));
    },
  };
}

function whyNot(power: Power, { me, people }: Standpoint): RoomRefusal {
  if (power === 'play' || power === 'take-seat-back') return { refused: 'not-your-seat' };
  const runsRoom = ['run-room', 'run-show', 'arrange', 'assign', 'remove'].includes(power);
  if (runsRoom) {
    return { refused: isStaff(me) ? 'opener-only' : 'staff-only' };
  }
  const isHosts = power === 'give-up' || power === 'speed-round' ? hasHost : isHosted;
  if (power === 'rule' || isHosts(people)) return { refused: 'host-only' };
  if (typeof me.place !== 'number') return { refused: 'players-only' };
  return { refused: power === 'go-on' ? 'wait-for-ending' : 'player-present' };
}

function isStale(
  { series, move }: Room,
  request: Extract<ChangeRequest, { after: number }>,
): boolean {
  const { after } = request;
  // Play may move on while Finish now travels, but a repeat must not end the tie-break too.
  if (series && request.type === 'finish') return after < series.takenUpAt;
  if (!series || request.type !== 'play') return after !== move;
  // The wall moves on while a buzz travels, so it need only follow the start of this run.
  if (request.intent.type === 'buzz') return after < series.runningFrom;
  return roundIn(series.show).rules.atOnce
    ? after < series.lastMoves[request.seat]
    : after !== move;
}

function changeAsked(
  room: Room,
  asking: Asking,
  request: ChangeRequest,
  kit: RoomKit,
): Change | RoomRefusal {
  const { series } = room;
  const isOn = !!series || !!room.crowd;
  switch (request.type) {
    case 'set-up':
      return isOn ? STALE : request;
    case 'pack-part':
      return isOn ? STALE : entryForPart(room, request.part, kit.vocabulary);
    case 'photo-part':
      return isOn ? STALE : entryForPhotoPart(room, request.part, kit);
    case 'start':
      return isOn ? STALE : entryForStart(room, !!request.afresh, kit);
    case 'teams':
    case 'team-name':
    case 'team':
    case 'watch':
    case 'made-up-names':
    case 'hide-code':
    case 'command':
      return entryForCrowd(room, request, kit);
    case 'lobby':
      return isOn ? request : STALE;
    case 'clock':
      return series ? request : STALE;
    case 'decline':
      return series?.proposals.open ? { type: 'declined' } : STALE;
  }
  if (!('after' in request)) return entryForSeating(room, asking.member, request);
  if (!series || isFinished(series.show) !== (request.type === 'play-on')) return STALE;
  const move = moveAsked(room, series, asking, request, kit);
  // A clock that is running counts up to the press.
  const isTimed = 'type' in move && move.type === 'acted' && tickIn(series.show) !== null;
  return isTimed ? { ...move, madeAt: asking.madeAt } : move;
}

function moveAsked(
  room: Room,
  series: Series,
  asking: Asking,
  request: Extract<ChangeRequest, { after: number }>,
  kit: RoomKit,
): Change | RoomRefusal {
  const { show } = series;
  switch (request.type) {
    case 'play':
      return play(room, series, asking, request, kit);
    case 'host':
      return passedOn(hostsMove(show, request.intent, kit, room.seats));
    case 'pause':
      return request.pause === series.pause ? STALE : { type: 'paused', pause: request.pause };
    case 'skip':
      return passedOn(hostsMove(show, { type: 'skip' }, kit, room.seats));
    case 'next':
      return entryForNext(room, series, kit);
    case 'finish':
      return entryForFinish(room, series, asking.madeAt, kit);
    case 'play-on':
      return { type: 'played-on' };
  }
}

function play(
  room: Room,
  { show, buzzes }: Series,
  { member, attendance, madeAt }: Asking,
  { seat, intent }: RequestOf<'play'>,
  kit: RoomKit,
): Change | RoomRefusal {
  if (!show.bonus && (intent.type === 'give-up' || intent.type === 'speed')) {
    // Undo goes back to a person's move, so this one is made from a person's seat.
    return passedOn(seatsMove(show, Math.max(0, room.seats.indexOf(null)), intent, kit));
  }
  if (room.seats[seat]) return { refused: 'computers-seat' };
  if (intent.type === 'buzz') {
    const again = buzzes.some((one) => one.seat === seat);
    if (again || 'refused' in seatsMove(show, seat, intent, kit)) return STALE;
    return { type: 'buzzing', seat, pressedAt: madeAt };
  }
  if (member.place !== 'host' && pauseIn(room, attendance.present)) {
    return { refused: 'wait-for-host' };
  }
  const move = passedOn(seatsMove(show, seat, intent, kit));
  return 'refused' in move || !roundIn(show).rules.atOnce ? move : { ...move, by: seat };
}

function passedOn(move: Acted | Refusal): Acted | RoundRefusal {
  return move as Acted | RoundRefusal;
}
