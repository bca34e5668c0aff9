import { join } from 'node:path';
import { DEFAULT_DATA, Options } from './options';
import { RoomStore } from './rooms/store';

/** Rejects with a message that names the option to change. Only the store in use is loaded. */
export async function openStore({
  data,
  redis,
}: Pick<Options, 'data' | 'redis'>): Promise<RoomStore> {
  const folder = data ?? DEFAULT_DATA;
  try {
    if (redis) return await (await import('./rooms/redis-store')).RedisStore.connect(redis);
    return await (await import('./rooms/disk-store')).DiskStore.open(folder);
  } catch (cause) {
    const what = redis
      ? `cannot reach Redis at ${new URL(redis).host}. Check --redis.`
      : `cannot keep rooms in ${join(folder, 'data.mdb')}. Choose another folder with --data.`;
    throw new Error(`${what} (${(cause as Error).message})`, { cause });
  }
}
