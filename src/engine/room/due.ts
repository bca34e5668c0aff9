// What a room does by itself: a computer's move, a clock's tick, the choice between buzzes, and
// the end of a wait.
import { PAUSE } from '../rounds/clock';
import { CrowdShow, isAtBreak, waitIn } from '../show/crowd/crowd-show';
import { dueIn, isFinished, roundIn, tickIn, turnIn } from '../show/show';
import { entryAfterBreak, rollCallIn } from './crowd/crowd-dealing';
import { isPlayer } from './crowd/crowd-seating';
import { RoomKit } from './kit';
import { Attendance } from './people';
import { Change, Room, pauseIn } from './room';
import { hasPlayer, isHostPresent } from './seating';
import { Series, momentOf } from './series';

/** The most milliseconds of a device's delay that are allowed for, and so how long a buzz waits. */
export const BUZZ_ALLOWANCE = 250;
/** Milliseconds to type an answer that play has stopped for. */
export const ANSWER_TIME = 25_000;
/** Milliseconds with no move before a stand-in may skip someone who is there. */
const STANDSTILL = 30_000;
/** Milliseconds that the end of a round is shown for, unless it says otherwise. */
const USUAL_FINALE = 6000;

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
  return dueIn(series.show, seats)?.waitsFor === 'stage';
}

export function dueChange(
  room: Room,
  attendance: Attendance,
  cued: boolean,
  kit: RoomKit,
): DueChange | null {
  const { series, seats, crowd } = room;
  if (crowd) return dueInCrowd(room, crowd, attendance.present, kit);
  if (!series) return null;
  const [{ present }, { show, buzzes }] = [attendance, series];
  const first = [...buzzes].sort((one, other) => one.pressedAt - other.pressedAt).at(0);
  if (first) {
    const action = { type: 'buzz', seat: first.seat };
    return { change: { type: 'acted', action }, pause: BUZZ_ALLOWANCE };
  }
  const [due, tick] = [dueIn(show, seats), tickIn(show)];
  if (tick !== null) {
    const players = roundIn(show).rules.atOnce ? [...seats.keys()] : [turnIn(show)];
    return players.some((seat) => hasPlayer(room, seat, present))
      ? { change: { type: 'acted' }, pause: tick }
      : { change: { type: 'acted', action: PAUSE }, pause: 0 };
  }
  if (due?.waitsFor === 'stage' && !pauseIn(room, present)) {
    const move = cued ? due.move(kit, series.seed) : null;
    return move && { change: { type: 'acted', action: move.action }, pause: move.pause };
  }
  // A host who is there hears the answer, and says when time is up.
  if (due?.waitsFor === 'answer' && !isHostPresent(room, present)) {
    return { change: { type: 'acted', action: due.silence }, pause: ANSWER_TIME, timeTo: 'answer' };
  }
  return endOfWait(series, attendance, kit);
}

/** With no player there, the show stands still. */
function dueInCrowd(
  room: Room,
  show: CrowdShow,
  present: readonly number[],
  kit: RoomKit,
): DueChange | null {
  const pause = waitIn(show);
  const isPlayed = room.members.some((one) => isPlayer(one) && present.includes(one.id));
  if (pause === null || (pause > 0 && !isPlayed)) return null;
  return {
    pause,
    // Dealt only when it is made, for those who are there then.
    get change(): Change {
      if (isAtBreak(show)) return entryAfterBreak(room, show, present, kit);
      return { type: 'ticked', ...(show.phase === 'card' && rollCallIn(room, show, present)) };
    },
  };
}

function endOfWait(series: Series, { unstaffed }: Attendance, kit: RoomKit): DueChange | null {
  if (series.waited || isFinished(series.show)) return null;
  const change = { type: 'waited' } as const;
  if (momentOf(series).stage !== 'over') {
    return unstaffed ? { change, pause: STANDSTILL, timeTo: 'move' } : null;
  }
  const { rules, state } = roundIn(series.show);
  return { change, pause: rules.finale?.(state, kit) ?? USUAL_FINALE };
}
