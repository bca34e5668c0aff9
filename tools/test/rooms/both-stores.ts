// The disk and Redis, for tests that hold both to the same.
import { TestContext } from 'node:test';
import { DiskStore } from '../../../src/server/rooms/disk-store';
import { Quota } from '../../../src/server/rooms/quota';
import { RedisStore } from '../../../src/server/rooms/redis-store';
import { startRedis } from '../../rooms/redis';
import { scratchFolder } from '../../rooms/scratch';

export async function redisUrl(context: TestContext) {
  const { url, child } = await startRedis();
  context.after(() => child.stop());
  return url;
}

/** Each gives a way to open the same store again. */
export const STORES = {
  async disk(_: TestContext, quota: Quota) {
    const folder = scratchFolder();
    return () => DiskStore.open(folder, { quota });
  },
  async Redis(context: TestContext, quota: Quota) {
    const url = await redisUrl(context);
    return () => RedisStore.connect(url, quota);
  },
};
