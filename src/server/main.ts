import { existsSync } from 'node:fs';
import { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { urlsOf } from './addresses';
import { createSiteServer } from './site-server';

const SITE = fileURLToPath(new URL('../../dist/concentration/browser', import.meta.url));

const HELP = `Usage: concentration [--port N] [--host H]

Serves the game and prints its address.

  --port N    The port (default 4200; 0 takes any free one)
  --host H    The address to listen on (default 127.0.0.1, this computer only;
              0.0.0.0 lets phones on your network in)
  --version   Print the version
  --help      Print this`;

interface Options {
  readonly port: string;
  readonly host: string;
  readonly help?: boolean;
  readonly version?: boolean;
}

function fail(message: string, status: number): never {
  console.error(`concentration: ${message}`);
  process.exit(status);
}

function readOptions(): Options {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', short: 'p', default: '4200' },
        host: { type: 'string', default: '127.0.0.1' },
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' },
      },
    }).values;
  } catch (error) {
    fail(`${(error as Error).message}\nTry concentration --help.`, 2);
  }
}

function serve({ port, host }: Options): void {
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    fail(`--port must be a number from 0 to 65535, not “${port}”.`, 2);
  // Node would take an empty host to mean every address.
  if (!host.trim()) fail('--host must not be empty.', 2);
  if (!existsSync(`${SITE}/index.html`)) fail('the game is not built. Run npm run build.', 1);

  const server = createSiteServer(SITE);
  server.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EADDRINUSE')
      fail(`port ${port} is already in use. Choose another with --port.`, 1);
    if (code === 'EACCES')
      fail(`you may not use port ${port}. Choose one above 1023 with --port.`, 1);
    fail(`cannot listen on ${host}: ${message}`, 1);
  });
  server.listen(Number(port), host, () => {
    const [first, ...others] = urlsOf(host, server.address() as AddressInfo, networkInterfaces);
    console.log(`Riddlewall is at ${first} (Ctrl+C stops it)`);
    for (const url of others) console.log(`On your network: ${url}`);
  });
}

const options = readOptions();
if (options.help) console.log(HELP);
else if (options.version) console.log(version);
else serve(options);
