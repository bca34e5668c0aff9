#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { urlsOf } from './addresses.mjs';

const SITE = fileURLToPath(new URL('../dist/concentration/browser', import.meta.url));

const HELP = `Usage: concentration [--port N] [--host H]

Serves the game and prints its address.

  --port N    The port (default 4200; 0 takes any free one)
  --host H    The address to listen on (default 127.0.0.1, this computer only;
              0.0.0.0 lets phones on your network in)
  --version   Print the version
  --help      Print this`;

/**
 * @param {string} message
 * @param {number} status
 * @returns {never}
 */
function fail(message, status) {
  console.error(`concentration: ${message}`);
  process.exit(status);
}

/** @returns {{ port: string, host: string, help?: boolean, version?: boolean }} */
function readOptions() {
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
    fail(`${/** @type {Error} */ (error).message}\nTry concentration --help.`, 2);
  }
}

/**
 * @param {string} port
 * @param {string} host
 * @returns {void}
 */
function serve(port, host) {
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    fail(`--port must be a number from 0 to 65535, not “${port}”.`, 2);
  // Node would take an empty host to mean every address.
  if (!host.trim()) fail('--host must not be empty.', 2);
  if (!existsSync(`${SITE}/index.html`)) fail('the game is not built. Run npm run build.', 1);

  const files = sirv(SITE, {
    etag: true,
    setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
  });
  const server = createServer(files);
  server.on('error', (/** @type {NodeJS.ErrnoException} */ { code, message }) => {
    if (code === 'EADDRINUSE')
      fail(`port ${port} is already in use. Choose another with --port.`, 1);
    if (code === 'EACCES')
      fail(`you may not use port ${port}. Choose one above 1023 with --port.`, 1);
    fail(`cannot listen on ${host}: ${message}`, 1);
  });
  server.listen(Number(port), host, () => {
    const address = /** @type {import('node:net').AddressInfo} */ (server.address());
    const [first, ...others] = urlsOf(host, address, networkInterfaces);
    console.log(`Concentration is at ${first} (Ctrl+C stops it)`);
    for (const url of others) console.log(`On your network: ${url}`);
  });
}

const { port, host, help, version } = readOptions();
if (help) console.log(HELP);
else if (version)
  console.log(
    JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version,
  );
else serve(port, host);
