// What a room does by itself: a computer's move, a clock's tick, the choice between buzzes.
import { automaticMove } from '../computer/automatic-move';
import { referee, sightOf } from '../game/referee';
import { isClockRunning } from './bonus';
import { acted } from './requests';
import { Change, Room, pauseIn } from './room';
import { hasPlayer } from './seating';
import { Studio, gameIn } from './studio';

/** The most milliseconds of a device's delay that are allowed for, and so how long a buzz waits. */
export const BUZZ_ALLOWANCE = 250;
/** Milliseconds. A room has one pace for its computers, whatever each device's is. */
const READING_TIME = 1400;
const SECOND = 1000;

export interface DueChange {
  readonly change: Change;
  /** Milliseconds to wait first. */
  readonly pause: number;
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
  present: readonly number[],
  cued: boolean,
  studio: Studio,
): DueChange | null {
  const { series, seats } = room;
  if (!series) return null;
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
  if (!cued || !awaitsCue(room, present)) return null;
  const game = gameIn(series, studio);
  const move = automaticMove(sightOf(game), seats, series.seed, READING_TIME);
  const change = move && acted(referee(game, move.seat, move.intent, studio.judge));
  return move && change && 'type' in change ? { change, pause: move.pause } : null;
}
