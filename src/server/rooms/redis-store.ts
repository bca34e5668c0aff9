import { randomUUID } from 'node:crypto';
import { RedisClientType, createClient } from 'redis';
import { Entry } from '../../engine/room/room';
import { ROOM_LIFETIME, RoomStore } from './store';

const PREFIX = 'concentration';
/** Milliseconds. */
const PATIENCE = 3000;
const RECONNECT_AFTER = 500;
/** A server that has not spoken for its members for this long has died, and they are away. */
const ATTENDANCE_LASTS = 12_000;

const CHANGES = `${PREFIX}:changes`;

/** One step, so that a server that dies cannot store an entry without telling the others. */
const APPEND = `
if redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
redis.call('RPUSH', KEYS[1], ARGV[2])
redis.call('PEXPIRE', KEYS[1], ARGV[3])
redis.call('PUBLISH', '${CHANGES}', ARGV[4])
return 1`;

interface Attendance {
  readonly members: readonly number[];
  readonly until: number;
}

/** Rooms in Redis, for any number of servers. */
export class RedisStore implements RoomStore {
  private readonly server = randomUUID();

  onChange?: (code: string) => void;

  private constructor(
    private readonly client: RedisClientType,
    private readonly listener: RedisClientType,
  ) {}

  /** Rejects if Redis does not answer now. From then on it reconnects by itself. */
  static async connect(url: string): Promise<RedisStore> {
    const store = new RedisStore(await connectTo(url), await connectTo(url));
    await store.listener.subscribe(CHANGES, (notice) => {
      const [server, code] = notice.split(' ');
      if (server !== store.server) store.onChange?.(code);
    });
    return store;
  }

  async read(code: string, from: number): Promise<Entry[]> {
    const texts = await this.ask(() => this.client.lRange(`${PREFIX}:room:${code}`, from, -1));
    return texts.map((text) => JSON.parse(text) as Entry);
  }

  async append(code: string, length: number, entry: Entry): Promise<boolean> {
    const appended = await this.ask(() =>
      this.client.eval(APPEND, {
        keys: [`${PREFIX}:room:${code}`],
        arguments: [`${length}`, JSON.stringify(entry), `${ROOM_LIFETIME}`, this.notice(code)],
      }),
    );
    return appended === 1;
  }

  async attend(code: string, members: readonly number[], changed: boolean): Promise<number[]> {
    const key = `${PREFIX}:present:${code}`;
    const own: Attendance = { members, until: Date.now() + ATTENDANCE_LASTS };
    const [, , servers] = await this.ask(() =>
      Promise.all([
        this.client.hSet(key, this.server, JSON.stringify(own)),
        this.client.pExpire(key, ATTENDANCE_LASTS),
        this.client.hGetAll(key),
        changed && this.client.publish(CHANGES, this.notice(code)),
      ]),
    );
    return Object.entries(servers).flatMap(([server, text]) => {
      const { members: theirs, until } = JSON.parse(text) as Attendance;
      return server !== this.server && until > Date.now() ? theirs : [];
    });
  }

  async check(): Promise<void> {
    const expiration = { type: 'PX', value: PATIENCE } as const;
    await this.ask(() => this.client.set(`${PREFIX}:checked`, '', { expiration }));
  }

  async close(): Promise<void> {
    this.client.destroy();
    this.listener.destroy();
  }

  private notice(code: string): string {
    return `${this.server} ${code}`;
  }

  /** Players get a quick refusal, not a queue, while Redis is down or hangs. */
  private ask<T>(command: () => Promise<T>): Promise<T> {
    if (!this.client.isReady) return Promise.reject(new Error('Redis is not connected.'));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('Redis did not answer.')), PATIENCE);
      command()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }
}

async function connectTo(url: string): Promise<RedisClientType> {
  let connected = false;
  const client: RedisClientType = createClient({
    url,
    // A move that was refused must not be made after all when Redis returns.
    disableOfflineQueue: true,
    socket: { reconnectStrategy: () => connected && RECONNECT_AFTER },
  });
  // A failure reaches whoever is waiting on a command.
  client.on('error', () => undefined);
  await client.connect();
  connected = true;
  return client;
}
