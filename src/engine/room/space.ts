// What a room may still store. It stops dealing early enough for the last game to be played out.
import { ROOM_LIMITS } from './protocol';
import { RoomRefusal } from './refusals';
import { Change, Room } from './room';

/** Several times what the longest game and its bonus round take. */
const RESERVE = { entries: 2000, bytes: 1_000_000 };

export function isNearlyFull({ length, bytes }: Room): boolean {
  return (
    length >= ROOM_LIMITS.entries - RESERVE.entries ||
    bytes >= ROOM_LIMITS.storedBytes - RESERVE.bytes
  );
}

/** There is always space to see the scores and to leave: each can be done only so often. */
export function lackOfSpace(room: Room, { type }: Change): RoomRefusal | null {
  if (type === 'lobby' || type === 'removed') return null;
  const full = room.length >= ROOM_LIMITS.entries || room.bytes >= ROOM_LIMITS.storedBytes;
  const addsPlay = type === 'dealt' || type === 'pack-part' || type === 'set-up';
  if (full || (addsPlay && isNearlyFull(room))) {
    return { refused: 'played-out' };
  }
  return type === 'pack-part' && room.bytes >= ROOM_LIMITS.storedBytes - 2 * RESERVE.bytes
    ? { refused: 'no-space-for-pack' }
    : null;
}
