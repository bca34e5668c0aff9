// Whether a watcher's guess stands, and whether one keeps them from a seat. Who may guess at all is
// in permissions.ts.
import { isFinished } from '../../show/show';
import { AskedMove, GroupEntry } from '../crowd/crowd-requests';
import { RequestOf } from '../protocol';
import { RoomRefusal, STALE } from '../refusals';
import { Room } from '../room';
import { Member } from '../seating';
import { Judged, withJudged } from './guessing';

/** One entry for all the guesses that stand. Each is stale only by its own watcher's, or by the game's end. */
export function entryForGuesses(
  room: Room,
  asked: readonly AskedMove<RequestOf<'guess'>>[],
): GroupEntry {
  let guessing = room.series && !isFinished(room.series.show) ? room.guessing : null;
  const guesses: Judged[] = [];
  const refusals = asked.map(({ seat, request, verdict = 'wrong' }): RoomRefusal | null => {
    if (guessing?.game !== request.game) return STALE;
    if (guessing.insiders.includes(seat)) return { refused: 'watchers-only' };
    const follows = request.after === (guessing.answers[seat]?.guesses.length ?? 0);
    const after = follows && withJudged(guessing, [seat, verdict], room.move);
    if (!after) return STALE;
    guessing = after;
    guesses.push([seat, verdict]);
    return null;
  });
  return { change: guesses.length ? { type: 'guessed', guesses } : STALE, refusals };
}

/**
 * Whether they have guessed at the puzzle on the wall, or at one of a pack's that was left unfinished.
 * Any verdict counts, since even a wrong guess tells them something, and the staff must learn none.
 */
export function knowsFromGuessing({ series, setUp, guessing }: Room, { id }: Member): boolean {
  const knows = [guessing, guessing?.tied].some((one) => one?.answers[id] && !one.revealed);
  return !!(series ?? setUp?.pack) && knows;
}
