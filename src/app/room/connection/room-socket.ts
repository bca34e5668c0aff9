import { InjectionToken } from '@angular/core';
import { Socket, io } from 'socket.io-client';
import { PROTOCOL } from '../../../engine/room/protocol';
import { ToDevice, ToServer } from '../../../engine/room/socket-events';

export type RoomSocket = Socket<ToDevice, ToServer>;

/** Milliseconds. */
const RECONNECT = { reconnectionDelay: 300, reconnectionDelayMax: 2000, timeout: 6000 };

/** The room server that the build names, or else the one that serves this page. */
export function roomServerAddress(): URL {
  const named = document.querySelector<HTMLMetaElement>('meta[name="room-server"]')?.content;
  return new URL('socket.io/', named || document.baseURI);
}

export const NEW_ROOM_SOCKET = new InjectionToken<() => RoomSocket>('room socket', {
  factory: () => () => {
    const { origin, pathname } = roomServerAddress();
    const socket = io(origin, {
      ...RECONNECT,
      path: pathname,
      transports: ['websocket', 'polling'],
      // A balancer keeps one line's polls on one server by this, and the service worker stays out.
      query: { line: Math.random().toString(36).slice(2), 'ngsw-bypass': '' },
      auth: { protocol: PROTOCOL },
      forceNew: true,
    });
    // Some networks refuse a WebSocket and others let it hang, so each try takes the other way.
    socket.on('connect_error', () => socket.io.opts.transports?.reverse());
    return socket;
  },
});
