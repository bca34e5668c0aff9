import { once } from 'node:events';
import { IncomingMessage } from 'node:http';
import { AddressInfo, Server, Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { urlsOf } from '../../src/server/addresses';
import { createGameServer } from '../../src/server/game-server';
import { inProject } from '../library/paths';

/** Starts a room server on a free loopback port, and gives the proxy rules that lead to it. */
export async function proxyToRooms(): Promise<Record<string, object>> {
  let front: AddressInfo | undefined;
  const { http } = await createGameServer(
    inProject('generated'),
    { allowedOrigins: [], trustProxy: true },
    () => (front ? urlsOf(front.address, front, networkInterfaces) : []),
  );
  await once(http.listen(0, '127.0.0.1').unref(), 'listening');
  const target = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  // Phones come by way of `ng serve`, and only a request shows where that came to listen.
  const noteFront = ({ socket }: IncomingMessage): void => {
    front = (socket as Socket & { server: Server }).server.address() as AddressInfo;
  };
  return {
    '/socket.io/': { target, ws: true, xfwd: true, bypass: noteFront },
    '/healthz': { target },
  };
}
