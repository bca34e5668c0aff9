// The floor: it stores each message, then broadcasts what the room server sent for it.
// Its arguments are its data folder, and a file with a line of tab-parted updates for each room.
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer } from 'node:http';
import { AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { Server } from 'socket.io';
import { Entry } from '../../../src/engine/room/room';
import { DiskStore } from '../../../src/server/rooms/disk-store';
import { reportToBenchmark } from './probe';

interface Script {
  /** As text, which costs the garbage collector next to nothing. */
  readonly updates: readonly string[];
  next: unknown;
  played: number;
}

const [folder, file] = process.argv.slice(2);
const store = new DiskStore(folder);
const scripts: Script[] = [];
for await (const line of createInterface(createReadStream(file))) {
  const updates = line.split('\t');
  scripts.push({ updates, next: JSON.parse(updates[0]), played: 0 });
}

const http = createServer();
const io = new Server(http, { transports: ['websocket'], serveClient: false });
io.on('connection', (socket) =>
  socket.on('arrive', ({ code }: { code: string }, welcome: (answer: object) => void) => {
    const script = scripts[Number(code)];
    void socket.join(code);
    socket.on('request', async (message: object, reply: (answer: object) => void) => {
      const entry = { ...message, at: Date.now() } as Entry;
      if (!(await store.append(code, script.played, entry))) return reply({ refused: 'Unstored.' });
      io.to(code).emit('update', script.next);
      reply({ move: ++script.played });
      // Only once this one has left, so that nobody waits for it.
      setImmediate(() => {
        script.next = JSON.parse(script.updates[script.played % script.updates.length]);
      });
    });
    welcome({ code });
  }),
);
await once(http.listen(0, '127.0.0.1'), 'listening');
reportToBenchmark(`http://127.0.0.1:${(http.address() as AddressInfo).port}/`);
