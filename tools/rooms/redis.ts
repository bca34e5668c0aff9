import { spawn, spawnSync } from 'node:child_process';
import { Child, freePort, scratchFolder } from './scratch';

/** Why Redis cannot be tested here; false if it can. */
export const NO_REDIS =
  !!spawnSync('redis-server', ['--version']).error && 'redis-server is not installed';

/** The settings under which Redis loses nothing that it has acknowledged. */
const DURABLE = ['--appendonly', 'yes', '--appendfsync', 'always'];

export interface ScratchRedis {
  readonly url: string;
  readonly child: Child;
  /** Once it has stopped: another on the same port, with the same files unless a folder is given. */
  startAgain(folder?: string): Promise<ScratchRedis>;
}

/** A `redis-server` of its own, on a free loopback port. */
export async function startRedis(folder = scratchFolder(), port?: number): Promise<ScratchRedis> {
  const at = port ?? (await freePort());
  const place = ['--bind', '127.0.0.1', '--port', `${at}`, '--dir', folder, '--save', ''];
  const child = new Child(spawn('redis-server', [...place, ...DURABLE]));
  await child.prints(/Ready to accept connections/);
  return {
    url: `redis://127.0.0.1:${at}`,
    child,
    startAgain: (files = folder) => startRedis(files, at),
  };
}
