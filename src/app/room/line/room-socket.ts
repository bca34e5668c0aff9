import { InjectionToken } from '@angular/core';
import { Socket, io } from 'socket.io-client';
import { PROTOCOL, ToDevice, ToServer } from '../../../engine/room/protocol';

export type RoomSocket = Socket<ToDevice, ToServer>;

/** Milliseconds. */
const RECONNECT = { reconnectionDelay: 300, reconnectionDelayMax: 2000, timeout: 8000 };

/** Connects to the room server that the build names, or else to the one that serves this page. */
export const NEW_ROOM_SOCKET = new InjectionToken<() => RoomSocket>('room socket', {
  factory: () => () => {
    const named = document.querySelector<HTMLMetaElement>('meta[name="room-server"]')?.content;
    const { origin, pathname } = new URL('socket.io/', named || document.baseURI);
    return io(origin, {
      ...RECONNECT,
      path: pathname,
      transports: ['websocket'],
      auth: { protocol: PROTOCOL },
      forceNew: true,
    });
  },
});
