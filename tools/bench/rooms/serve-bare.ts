import { once } from 'node:events';
import { createServer } from 'node:http';
import { AddressInfo } from 'node:net';
import { Server } from 'socket.io';
import { reportToBenchmark } from './probe';

/** Socket.IO with nothing added, on a free loopback port that the benchmark is told of. */
export async function serveBare(): Promise<Server> {
  const http = createServer();
  const io = new Server(http, { transports: ['websocket'], serveClient: false });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  reportToBenchmark(`http://127.0.0.1:${(http.address() as AddressInfo).port}/`);
  return io;
}
