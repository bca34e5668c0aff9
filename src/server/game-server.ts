import { Server } from 'node:http';
import { join } from 'node:path';
import { isLoopback } from '../engine/loopback';
import { openStore } from './open-store';
import { Options } from './options';
import { RoomServer } from './rooms/room-server';
import { loadKit } from './rooms/site-kit';
import { createSiteServer } from './site-server';

export interface GameServer {
  /** Not yet listening. */
  readonly http: Server;
  /** Finishes what the rooms have in hand. */
  finish(): Promise<void>;
}

/**
 * Serves a folder and rooms. `urls` gives the addresses at which browsers reach it. Rejects if a
 * store that was asked for cannot be opened.
 */
export async function createGameServer(
  folder: string,
  options: Omit<Options, 'port' | 'host'>,
  urls: () => string[],
): Promise<GameServer> {
  const store = await openStore(options).catch((error: Error) => {
    if (options.data || options.redis) throw error;
    // Someone who did not ask for a store still gets the game.
    console.error(`concentration: rooms are off: ${error.message}`);
  });
  const http = createSiteServer(folder, async () => (await rooms?.isHealthy()) ?? false);
  const rooms = store
    ? new RoomServer(http, {
        ...options,
        store,
        kit: loadKit(join(folder, 'library')),
        addresses: () => urls().filter((url) => !isLoopback(new URL(url).hostname)),
      })
    : null;
  return { http, finish: async () => rooms?.close() };
}
