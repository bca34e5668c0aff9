// Builds the site for a package: on `npm pack`, and on an install from a git URL or a folder.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { INIT_CWD = '.', npm_command: command = '', npm_config_global: global } = process.env;

// npm runs this after a contributor's own install too, which needs no build.
const ownInstall =
  ['ci', 'install'].includes(command) &&
  global !== 'true' &&
  realpathSync(INIT_CWD) === realpathSync('.');

if (!ownInstall) {
  // Standard output is left to `npm pack`, whose last line scripts read.
  const { status } = spawnSync('npm run build', { shell: true, stdio: ['inherit', 2, 2] });
  process.exitCode = status ?? 1;
}
