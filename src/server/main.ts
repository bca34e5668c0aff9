import { existsSync } from 'node:fs';
import { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { isLoopback } from '../engine/room/protocol';
import { urlsOf } from './addresses';
import { openStore } from './open-store';
import { HELP, Options, readOptions } from './options';
import { RoomServer } from './rooms/room-server';
import { loadStudio } from './rooms/site-studio';
import { createSiteServer } from './site-server';

const SITE = fileURLToPath(new URL('../../dist/concentration/browser', import.meta.url));

function fail(message: string, status: number): never {
  console.error(`concentration: ${message}`);
  process.exit(status);
}

function optionsOrExit(): Options {
  try {
    return readOptions(process.argv.slice(2));
  } catch (error) {
    fail(`${(error as Error).message}\nTry concentration --help.`, 2);
  }
}

async function serve(options: Options): Promise<void> {
  const { port, host, data, redis } = options;
  if (!existsSync(`${SITE}/index.html`)) fail('the game is not built. Run npm run build.', 1);

  // Someone who did not ask for a store still gets the game.
  const store = await openStore(options).catch(({ message }: Error) =>
    data || redis ? fail(message, 1) : console.error(`concentration: rooms are off: ${message}`),
  );
  const server = createSiteServer(SITE, async () => (await rooms?.isHealthy()) ?? true);
  const urls = (): string[] => urlsOf(host, server.address() as AddressInfo, networkInterfaces);
  const rooms = store
    ? new RoomServer(server, {
        ...options,
        store,
        studio: loadStudio(join(SITE, 'library')),
        addresses: () => urls().filter((url) => !isLoopback(new URL(url).hostname)),
      })
    : null;

  server.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EADDRINUSE')
      fail(`port ${port} is already in use. Choose another with --port.`, 1);
    if (code === 'EACCES')
      fail(`you may not use port ${port}. Choose one above 1023 with --port.`, 1);
    fail(`cannot listen on ${host}: ${message}`, 1);
  });
  server.listen(port, host, () => {
    const [first, ...others] = urls();
    console.log(`Riddlewall is at ${first} (Ctrl+C stops it)`);
    for (const url of others) console.log(`On your network: ${url}`);
  });
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.once(signal, async () => {
      await rooms?.close();
      process.exit(0);
    });
  }
}

const options = optionsOrExit();
if (options.help) console.log(HELP);
else if (options.version) console.log(version);
else await serve(options);
