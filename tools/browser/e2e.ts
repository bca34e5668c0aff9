import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { inProject } from '../library/paths';
import { serveSite } from './site';

const cypress = inProject('node_modules/cypress/bin/cypress');
const env = { ...process.env, CYPRESS_CRASH_REPORTS: '0' };

// Does nothing if the binary is there already.
if (spawnSync(process.execPath, [cypress, 'install'], { stdio: 'inherit', env }).status !== 0) {
  console.error(
    'Cypress could not be downloaded. Set CYPRESS_INSTALL_BINARY to a copy of its zip.',
  );
  process.exit(1);
}

const site = await serveSite();
const args = [cypress, 'run', '--config', `baseUrl=${site.url}`, ...process.argv.slice(2)];
const run = spawn(process.execPath, args, { stdio: 'inherit', env, cwd: inProject() });
const [status] = (await once(run, 'exit')) as [number | null];
site.close();
process.exitCode = status ?? 1;
