// What a request may change in a room.
import { hostRuling } from '../game/host';
import { Ruling, referee } from '../game/referee';
import { Refusal, outcomeOf } from '../game/state';
import { actInBonus, dealBonus, isBonusOver, puzzleInBonus } from './bonus';
import { firstDeal, nextDeal, packIsPlayed } from './dealing';
import { Accepted, BonusIntent, RequestOf, RoomRefusal, RoomRequest, STALE } from './protocol';
import { Change, Room, pauseIn } from './room';
import { Asker, Member, NOT_YOURS_TO_RUN, entryForSeating, hasPlayer, isAway } from './seating';
import { Series, bonusRoundDue } from './series';
import { Studio, gameIn } from './studio';

export interface Asking extends Asker {
  /** When the request was made, allowing for the device's delay. */
  readonly madeAt: number;
}

export function changeFor(
  room: Room,
  asking: Asking,
  request: Exclude<RoomRequest, { type: 'cue' | 'answer' }>,
  studio: Studio,
): Change | RoomRefusal {
  const { series } = room;
  if (request.type === 'start' || request.type === 'lobby') {
    if (!asking.runsRoom) return NOT_YOURS_TO_RUN;
    if (request.type === 'lobby') return series ? { type: 'lobby' } : STALE;
    return series ? STALE : firstDeal(room, request.setUp, studio);
  }
  if (request.type === 'clock') {
    if (asking.member.place !== 'host') return HOST_ONLY;
    return series ? { type: 'clock', clock: request.clock } : STALE;
  }
  if (!('after' in request)) return entryForSeating(room, asking, request, !series);
  if (!series) return STALE;
  if (request.type === 'play' && request.intent.type === 'buzz') {
    return buzz(room, series, asking, request, studio);
  }
  if (request.after !== room.move) return STALE;
  const { member, runsRoom, present } = asking;
  const takesPart = runsRoom || member.place !== 'watcher';
  const game = gameIn(series, studio);
  const isComputer = (seat: number): boolean => !!room.seats[seat];
  switch (request.type) {
    case 'play':
      if (!mayPlay(room, asking, request.seat)) return NOT_YOUR_SEAT;
      if (member.place !== 'host' && pauseIn(room, present))
        return { refused: 'Wait for the host.' };
      return acted(referee(game, request.seat, request.intent, studio.judge));
    case 'host':
      if (member.place !== 'host') return HOST_ONLY;
      if (series.bonus) return { refused: 'The bonus round has begun, so this game stands.' };
      return acted(hostRuling(game, request.intent, isComputer));
    case 'pause':
      if (member.place !== 'host') return HOST_ONLY;
      return request.pause === series.pause ? STALE : { type: 'paused', pause: request.pause };
    case 'bonus':
      if (!mayPlay(room, asking, game.state.turn)) return NOT_YOUR_SEAT;
      return bonusActed(series, asking, request.intent, studio);
    case 'skip':
      if (!runsRoom && !(takesPart && isAway(room, game.state.turn, present))) {
        return { refused: 'A turn can be skipped only while its player is away.' };
      }
      return acted(hostRuling(game, { type: 'skip' }, isComputer));
    case 'next':
      if (!takesPart) return { refused: 'Only a player can go on.' };
      if (!outcomeOf(game.state)) return { refused: 'This game is not over.' };
      return whatFollows(room, series, asking, studio);
  }
}

function whatFollows(room: Room, series: Series, asker: Asker, studio: Studio): Change | Refusal {
  const { setUp, bonus, game, carFailures: failures, puzzlesDealt: dealt } = series;
  const kind = bonusRoundDue(series, room);
  if (kind) {
    const hosted = room.members.some(({ place }) => place === 'host');
    return {
      type: 'bonus-dealt',
      bonus: dealBonus(kind, setUp, { failures, dealt, hosted }, studio),
    };
  }
  const mayCutShort = asker.runsRoom || !hasPlayer(room, game.state.turn, asker.present);
  if (bonus && !isBonusOver(bonus) && !mayCutShort)
    return { refused: 'The bonus round is not over.' };
  return packIsPlayed(series) ? { type: 'lobby' } : nextDeal(series, studio);
}

function bonusActed(
  { bonus }: Series,
  { member, madeAt }: Asking,
  action: BonusIntent,
  studio: Studio,
): Change | Refusal {
  if (!bonus) return { refused: 'There is no bonus round.' };
  if (action.type === 'rule' && member.place !== 'host') return HOST_ONLY;
  const puzzle = puzzleInBonus(bonus);
  const verdict = puzzle && action.type === 'guess' ? studio.judge(puzzle, action.text) : undefined;
  const step = actInBonus(bonus, action, verdict);
  return 'refused' in step ? step : { type: 'bonus-acted', action, verdict, madeAt };
}

/** The puzzle that is waiting to be solved, for the host alone. */
export function answerFor({ series }: Room, { place }: Member): Accepted['answer'] {
  const puzzle = series?.bonus ? puzzleInBonus(series.bonus) : series?.puzzle;
  if (!puzzle || place !== 'host') return undefined;
  const { answer, rebus, accepted, category } = puzzle;
  return { answer, rebus, accepted, category };
}

const HOST_ONLY: Refusal = { refused: 'Only the host can do that.' };
const NOT_YOUR_SEAT: Refusal = { refused: 'That is not your seat.' };

/** A host calls for whoever has spoken. */
function mayPlay({ seats }: Room, { member }: Asker, seat: number): boolean {
  return seats[seat] === null && (member.place === seat || member.place === 'host');
}

export function acted(ruling: Ruling | Refusal): Change | Refusal {
  if ('refused' in ruling) return ruling;
  const { actions } = ruling.game;
  return { type: 'acted', action: actions[actions.length - 1] };
}

/** The wall moves on while a buzz travels, so it need only follow the start of this run. */
function buzz(
  room: Room,
  series: Series,
  asking: Asking,
  { after, seat }: RequestOf<'play'>,
  studio: Studio,
): Change | RoomRefusal {
  if (!mayPlay(room, asking, seat)) return NOT_YOUR_SEAT;
  if (after < series.runningFrom || series.buzzes.some((one) => one.seat === seat)) return STALE;
  if ('refused' in referee(gameIn(series, studio), seat, { type: 'buzz' })) return STALE;
  return { type: 'buzzing', seat, pressedAt: asking.madeAt };
}
