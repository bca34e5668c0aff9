// The floor: it stores each message, then broadcasts what the room server sent for it.
// Its arguments are its data folder, and a file with a line of tab-parted updates for each room.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { Entry } from '../../../src/engine/room/room';
import { DiskStore } from '../../../src/server/rooms/disk-store';
import { serveBare } from './serve-bare';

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

const io = await serveBare();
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
