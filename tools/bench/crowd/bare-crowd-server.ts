// The floor for a crowd: it stores each message as it came, then sends what the room server sent.
// Its arguments are its data folder, a file with the script, and the address of a Redis, if any.
import { readFileSync } from 'node:fs';
import { open } from 'lmdb';
import { createClient } from 'redis';
import { LMDB_OPTIONS } from '../../../src/server/rooms/disk/data-file';
import { serveBare } from '../rooms/serve-bare';
import { Script } from './busy-race';

type Keep = (room: string, text: string) => Promise<unknown>;

const [folder, file, redis] = process.argv.slice(2);
const { replies, unasked } = JSON.parse(readFileSync(file, 'utf8')) as Script;
const keep = redis ? await inRedis() : onDisk();

const io = await serveBare();
io.on('connection', (socket) => {
  socket.on('arrive', ({ code, token }: Record<string, string>, welcome: (to: object) => void) => {
    const device = `${code} ${Number(token)}`;
    let moves = 0;
    void socket.join([code, device]);
    socket.on('request', async (message: object, reply: (answer: object) => void) => {
      await keep(code, JSON.stringify(message));
      socket.emit('news', replies[device][moves]);
      reply({ move: ++moves });
    });
    welcome({ code });
  });
  socket.on('begin', () => {
    for (const { at, to, news } of unasked) setTimeout(() => io.to(to).emit('news', news), at);
  });
});

function onDisk(): Keep {
  const database = open({ path: folder, ...LMDB_OPTIONS, encoding: 'string' });
  let count = 0;
  return (room, text) => database.put([room, count++], text);
}

async function inRedis(): Promise<Keep> {
  const client = await createClient({ url: redis }).connect();
  return (room, text) => client.rPush(`bare:${room}`, text);
}
