// What a request changes in a room, if the table of permissions allows it.
import { hostRuling } from '../rounds/wall/host';
import { Ruling, referee } from '../rounds/wall/referee';
import { outcomeOf } from '../rounds/wall/state';
import { Refusal } from '../refusal';
import { actInBonus, dealBonus, puzzleInBonus } from './bonus';
import { dealtIn, firstDeal, nextDeal } from './dealing';
import { Attendance, peopleView } from './people';
import {
  Power,
  Standpoint,
  hasHost,
  isHosted,
  isProposable,
  permission,
  powerFor,
} from './permissions';
import { entryForAgreeing } from './proposals';
import {
  Accepted,
  BonusIntent,
  ROOM_LIMITS,
  RequestOf,
  RoomRefusal,
  RoomRequest,
  STALE,
} from './protocol';
import { Change, Room, pauseIn } from './room';
import { Member, isStaff } from './seating';
import { entryForSeating } from './seating-requests';
import { Series, bonusRoundDue, momentOf, packIsPlayed } from './series';
import { entryForPart } from './set-up';
import { isNearlyFull } from './space';
import { Studio, gameIn } from './studio';

export interface Asking {
  readonly member: Member;
  readonly attendance: Attendance;
  /** When the request was made, allowing for the device's delay. */
  readonly madeAt: number;
}

type ChangeRequest = Exclude<RoomRequest, { type: 'cue' | 'answer' }>;

export function changeFor(
  room: Room,
  asking: Asking,
  request: ChangeRequest,
  studio: Studio,
): Change | RoomRefusal {
  const { series } = room;
  if ('after' in request && !isBuzz(request) && request.after !== room.move) return STALE;
  const from = standpointOf(room, asking);
  const { power, ...target } = powerFor(request, from);
  const allowed = permission(power, from, target);
  if (!allowed) return { refused: whyNot(power, from) };
  const endless = (series?.moves ?? 0) >= ROOM_LIMITS.movesPerRound;
  if (power === 'play' && endless && !isStaff(asking.member)) {
    return { refused: 'This round has gone on too long. Whoever runs the room can end it.' };
  }
  const change = changeAsked(room, asking, request, studio);
  if (allowed === 'alone' || 'refused' in change) return change;
  if (!series || !isProposable(power)) return STALE;
  return entryForAgreeing(series.proposals, power, from) ?? change;
}

/** The puzzle that is waiting to be solved. */
export function answerFor(room: Room, asking: Asking): Accepted['answer'] {
  const { series } = room;
  const puzzle = series?.bonus ? puzzleInBonus(series.bonus) : series?.puzzle;
  if (!puzzle || !permission('read-answer', standpointOf(room, asking))) return undefined;
  const { answer, rebus, accepted, category } = puzzle;
  return { answer, rebus, accepted, category };
}

export function acted(ruling: Ruling | Refusal): Change | Refusal {
  if ('refused' in ruling) return ruling;
  const { actions } = ruling.game;
  return { type: 'acted', action: actions[actions.length - 1] };
}

/** Whether `next` leads to the scores, once any bonus round has been played. */
export function endsSeries(room: Room, series: Series): boolean {
  return packIsPlayed(series) || isNearlyFull(room);
}

function standpointOf(room: Room, { member, attendance }: Asking): Standpoint {
  const me = { ...member, present: true };
  return { me, people: peopleView(room, attendance), moment: room.series && momentOf(room.series) };
}

function whyNot(power: Power, { me, people }: Standpoint): string {
  if (power === 'play' || power === 'take-seat-back') return 'That is not your seat.';
  const runsRoom = ['run-room', 'arrange', 'remove'].includes(power);
  if (runsRoom) {
    return isStaff(me) ? 'The opener decides that.' : 'Only whoever runs the room can do that.';
  }
  const isHosts = power === 'give-up' || power === 'speed-round' ? hasHost : isHosted;
  if (power === 'rule' || isHosts(people)) return 'Only the host can do that.';
  if (typeof me.place !== 'number') return 'Only a player can do that.';
  return power === 'go-on' ? 'Wait until this game has ended.' : 'That player is still here.';
}

function isBuzz(request: RoomRequest): boolean {
  return request.type === 'play' && request.intent.type === 'buzz';
}

function changeAsked(
  room: Room,
  asking: Asking,
  request: ChangeRequest,
  studio: Studio,
): Change | RoomRefusal {
  const { series } = room;
  switch (request.type) {
    case 'set-up':
      return series ? STALE : request;
    case 'pack-part':
      return series ? STALE : entryForPart(room, request.part, studio.vocabulary);
    case 'start':
      return series ? STALE : firstDeal(room, !!request.afresh, studio);
    case 'lobby':
    case 'clock':
      return series ? request : STALE;
    case 'decline':
      return series?.proposals.open ? { type: 'declined' } : STALE;
  }
  if (!('after' in request)) return entryForSeating(room, asking.member, request);
  return series ? moveAsked(room, series, asking, request, studio) : STALE;
}

function moveAsked(
  room: Room,
  series: Series,
  asking: Asking,
  request: Extract<ChangeRequest, { after: number }>,
  studio: Studio,
): Change | RoomRefusal {
  const game = gameIn(series, studio);
  const isComputer = (seat: number): boolean => !!room.seats[seat];
  switch (request.type) {
    case 'play':
      return play(room, series, asking, request, studio);
    case 'host':
      if (series.bonus) return { refused: 'The bonus round has begun, so this game stands.' };
      return acted(hostRuling(game, request.intent, isComputer));
    case 'pause':
      return request.pause === series.pause ? STALE : { type: 'paused', pause: request.pause };
    case 'bonus':
      if (isComputer(game.state.turn)) return COMPUTERS_SEAT;
      return bonusActed(series, asking, request.intent, studio);
    case 'skip':
      return acted(hostRuling(game, { type: 'skip' }, isComputer));
    case 'next':
      if (!outcomeOf(game.state)) return { refused: 'This game is not over.' };
      return whatFollows(room, series, studio);
  }
}

const COMPUTERS_SEAT: Refusal = { refused: 'That is not your seat: the computer is playing it.' };

function play(
  room: Room,
  series: Series,
  { member, attendance, madeAt }: Asking,
  { after, seat, intent }: RequestOf<'play'>,
  studio: Studio,
): Change | RoomRefusal {
  const game = gameIn(series, studio);
  if (intent.type === 'give-up' || intent.type === 'speed') {
    // Undo goes back to a person's move, so this one is made from a person's seat.
    return acted(referee(game, Math.max(0, room.seats.indexOf(null)), intent));
  }
  if (room.seats[seat]) return COMPUTERS_SEAT;
  if (intent.type === 'buzz') {
    // The wall moves on while a buzz travels, so it need only follow the start of this run.
    const late = after < series.runningFrom || series.buzzes.some((one) => one.seat === seat);
    if (late || 'refused' in referee(game, seat, intent)) return STALE;
    return { type: 'buzzing', seat, pressedAt: madeAt };
  }
  if (member.place !== 'host' && pauseIn(room, attendance.present)) {
    return { refused: 'Wait for the host.' };
  }
  // The judge's time is spent only on a guess that is in order.
  const inOrder = referee(game, seat, intent, () => 'wrong');
  const judged = intent.type === 'guess' && !('refused' in inOrder);
  return acted(judged ? referee(game, seat, intent, studio.judge) : inOrder);
}

function whatFollows(room: Room, series: Series, studio: Studio): Change {
  const kind = bonusRoundDue(series, room);
  if (!kind) return endsSeries(room, series) ? { type: 'lobby' } : nextDeal(room, series, studio);
  const hosted = room.members.some(({ place }) => place === 'host');
  const so = { failures: series.carFailures, dealt: dealtIn(room), hosted };
  return { type: 'bonus-dealt', bonus: dealBonus(kind, series.setUp, so, studio) };
}

function bonusActed(
  { bonus }: Series,
  { madeAt }: Asking,
  action: BonusIntent,
  studio: Studio,
): Change | Refusal {
  if (!bonus) return { refused: 'There is no bonus round.' };
  const inOrder = actInBonus(bonus, action);
  if ('refused' in inOrder) return inOrder;
  const puzzle = puzzleInBonus(bonus);
  const verdict = puzzle && action.type === 'guess' ? studio.judge(puzzle, action.text) : undefined;
  return { type: 'bonus-acted', action, verdict, madeAt };
}
