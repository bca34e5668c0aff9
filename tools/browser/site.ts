import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createSiteServer } from '../../src/server/site-server';
import { SITE } from '../library/paths';

export interface Site {
  readonly url: string;
  close(): void;
}

const FOLDER = '/games/concentration';

export function requireBuild(directory = SITE): void {
  if (!existsSync(join(directory, 'index.html'))) {
    throw new Error(`There is no build in ${directory}. Run \`npm run build\` first.`);
  }
}

/**
 * Serves a build as a static host would, with gzip and no rooms. It is in a sub-folder only, so that
 * any address that assumes the root fails.
 */
export async function serveSite(directory = SITE): Promise<Site> {
  requireBuild(directory);
  const files = createSiteServer(directory);
  const server = createServer((request, response) => {
    if (request.url?.startsWith(`${FOLDER}/`)) {
      request.url = request.url.slice(FOLDER.length);
      request.headers['accept-encoding'] &&= 'gzip';
      files.emit('request', request, response);
    } else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
