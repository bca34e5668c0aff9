import { Signal, effect, inject, signal, untracked } from '@angular/core';
import { RoomRefusal } from '../../../engine/room/refusals';
import { RoomPlace } from '../../data/room-places';
import { RoomConnection } from '../connection/room-connection';

/**
 * Goes back to this browser's place in the room that a link names, as soon as the server can be
 * reached. Gives the reason if there is no such place. Needs an injection context.
 */
export function returnToRoom(
  code: () => string,
  role: RoomPlace['role'],
): Signal<RoomRefusal | null> {
  const connection = inject(RoomConnection);
  const refusal = signal<RoomRefusal | null>(null);
  effect(() => {
    if (!code() || connection.line() !== 'connected' || connection.trouble()) return;
    untracked(async () => refusal.set(await connection.enter(code(), role)));
  });
  return refusal;
}
