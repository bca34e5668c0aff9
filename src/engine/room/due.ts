// What a room does by itself: a computer's move, a clock's tick, the choice between buzzes, and
// the end of a wait.
import { automaticMove } from '../rounds/wall/computer/automatic-move';
import { finaleLength } from '../rounds/wall/finale';
import { referee, sightOf } from '../rounds/wall/referee';
import { isAnswering } from '../rounds/wall/speed-round';
import { outcomeOf } from '../rounds/wall/state';
import { isClockRunning } from './bonus';
import { Attendance } from './people';
import { acted } from './requests';
import { Change, Room, pauseIn } from './room';
import { hasPlayer, isHostPresent } from './seating';
import { Series, momentOf } from './series';
import { Studio, gameIn } from './studio';

/** The most milliseconds of a device's delay that are allowed for, and so how long a buzz waits. */
export const BUZZ_ALLOWANCE = 250;
/** Milliseconds. A room has one pace for its computers, whatever each device's is. */
const READING_TIME = 1400;
const SECOND = 1000;
/** Milliseconds to type an answer that play has stopped for. */
export const ANSWER_TIME = 25_000;
/** Milliseconds with no move before a stand-in may skip someone who is there. */
const STANDSTILL = 30_000;
/** Milliseconds that the end of a bonus round is shown for. */
const BONUS_FINALE = 6000;

export interface DueChange {
  readonly change: Change;
  /** Milliseconds to wait first. */
  readonly pause: number;
  /** The wait is a person's time to act. Everyone is shown the time to `answer`. */
  readonly timeTo?: 'answer' | 'move';
}

/** Whether `dueChange` waits for a device to say that it has played the last move out. */
export function awaitsCue(room: Room, present: readonly number[]): boolean {
  const { series, seats } = room;
  if (!series || series.buzzes.length || pauseIn(room, present)) return false;
  const { phase, turn } = series.game.state;
  if (phase.tag === 'speed' && phase.wall !== 'stopped') return phase.wall === 'running';
  return phase.tag !== 'over' && !!seats[turn];
}

export function dueChange(
  room: Room,
  attendance: Attendance,
  cued: boolean,
  studio: Studio,
): DueChange | null {
  const { series, seats } = room;
  if (!series) return null;
  const { present } = attendance;
  const { bonus, buzzes } = series;
  if (bonus && isClockRunning(bonus)) {
    return hasPlayer(room, series.game.state.turn, present)
      ? { change: { type: 'bonus-acted' }, pause: (bonus.round.timeLeft ?? 0) % SECOND || SECOND }
      : { change: { type: 'bonus-acted', action: { type: 'pause' } }, pause: 0 };
  }
  const first = [...buzzes].sort((one, other) => one.pressedAt - other.pressedAt).at(0);
  if (first) {
    const action = { type: 'buzz', seat: first.seat } as const;
    return { change: { type: 'acted', action }, pause: BUZZ_ALLOWANCE };
  }
  if (!awaitsCue(room, present)) return endOfWait(room, series, attendance, studio);
  if (!cued) return null;
  const game = gameIn(series, studio);
  const move = automaticMove(sightOf(game), seats, series.seed, READING_TIME);
  const change = move && acted(referee(game, move.seat, move.intent, studio.judge));
  return move && change && 'type' in change ? { change, pause: move.pause } : null;
}

function endOfWait(
  room: Room,
  series: Series,
  { present, unstaffed }: Attendance,
  studio: Studio,
): DueChange | null {
  // A host who is there hears the answer, and says when time is up.
  const silence = isHostPresent(room, present) ? null : changeAfterSilence(series);
  if (silence) return { change: silence, pause: ANSWER_TIME, timeTo: 'answer' };
  if (series.waited) return null;
  const change = { type: 'waited' } as const;
  if (momentOf(series).stage !== 'over') {
    return unstaffed ? { change, pause: STANDSTILL, timeTo: 'move' } : null;
  }
  if (series.bonus) return { change, pause: BONUS_FINALE };
  const { state, rebus } = gameIn(series, studio);
  return { change, pause: finaleLength(rebus?.layout.clues.length ?? 0, outcomeOf(state)) };
}

/** For someone who has stopped the wall or a clock, and says nothing. */
function changeAfterSilence({ game: { state }, bonus }: Series): Change | null {
  if (isAnswering(state))
    return { type: 'acted', action: { type: 'skip', seat: state.turn, timedOut: true } };
  if (bonus?.kind !== 'double-play' || bonus.round.phase !== 'answering') return null;
  const silent = { type: 'guess', text: '' } as const;
  return bonus.round.clock === 'off'
    ? null
    : { type: 'bonus-acted', action: silent, verdict: 'wrong' };
}
