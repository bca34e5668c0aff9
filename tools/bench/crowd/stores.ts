import { NO_REDIS, startRedis } from '../../rooms/redis';
import { Figure } from '../figures';

/** Measures on the disk, and then on a Redis of its own, whose address it is given. */
export async function onEachStore(
  measure: (redis?: string) => Promise<Figure[]>,
): Promise<Figure[]> {
  const on = (store: string, figures: readonly Figure[]): Figure[] =>
    figures.map((figure) => ({ ...figure, name: `${store}, ${figure.name}` }));
  const onDisk = on('Disk', await measure());
  if (NO_REDIS) return [...onDisk, { name: 'Redis', measured: `not measured: ${NO_REDIS}` }];
  const { url, child } = await startRedis();
  return [...onDisk, ...on('Redis', await measure(url).finally(() => child.stop()))];
}
