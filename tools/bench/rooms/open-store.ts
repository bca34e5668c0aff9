import { DiskStore } from '../../../src/server/rooms/disk-store';
import { RedisStore } from '../../../src/server/rooms/redis-store';
import { RoomStore } from '../../../src/server/rooms/store';

export async function openStore(folder: string, redis?: string): Promise<RoomStore> {
  return redis ? RedisStore.connect(redis) : new DiskStore(folder);
}
