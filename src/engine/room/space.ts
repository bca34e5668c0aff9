// What a room may still store. It stops dealing early enough for the last game to be played out.
import { ROOM_LIMITS } from './protocol';
import { RoomRefusal } from './refusals';
import { Change, Room } from './room';

/** Several times what the longest game and its bonus round take. */
const RESERVE = { entries: 2000, bytes: 1_000_000 };

export function isNearlyFull(room: Room): boolean {
  return isWithin(RESERVE, room) || room.moves.bytes >= ROOM_LIMITS.moveBytesToStart;
}

/** A round's moves are limited too, so the show that everyone plays can always reach its podium. */
export function isOutOfMoves(room: Room): boolean {
  return (
    isWithin({ entries: 100, bytes: 100_000 }, room) || room.moves.bytes >= ROOM_LIMITS.moveBytes
  );
}

/** There is always space to see the scores and to leave: each can be done only so often. */
export function lackOfSpace(room: Room, { type }: Change): RoomRefusal | null {
  if (['lobby', 'finished', 'removed', 'moves', 'ticked', 'podium'].includes(type)) return null;
  if (type === 'guessed') {
    return room.guesses.bytes < ROOM_LIMITS.guessBytes ? null : { refused: 'no-space-for-guesses' };
  }
  const full = isWithin({ entries: 0, bytes: 0 }, room);
  const addsPlay = ['dealt', 'crowd-begun', 'pack-part', 'photo-part', 'set-up'].includes(type);
  if (full || (addsPlay && isNearlyFull(room))) {
    return { refused: 'played-out' };
  }
  return type === 'pack-part' && usedIn(room).bytes >= ROOM_LIMITS.storedBytes - 2 * RESERVE.bytes
    ? { refused: 'no-space-for-pack' }
    : null;
}

/** Whether the room is this near to either limit. */
function isWithin(reserve: typeof RESERVE, room: Room): boolean {
  const { entries, bytes } = usedIn(room);
  return (
    entries >= ROOM_LIMITS.entries - reserve.entries ||
    bytes >= ROOM_LIMITS.storedBytes - reserve.bytes
  );
}

/** A crowd's moves and watchers' guesses have limits of their own. */
function usedIn({ length, bytes, moves, guesses }: Room): typeof RESERVE {
  return {
    entries: length - moves.entries - guesses.entries,
    bytes: bytes - moves.bytes - guesses.bytes,
  };
}
