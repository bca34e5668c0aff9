// Installs the packages if they are missing or out of date. Plain JavaScript, since it runs first.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  const path = root + lockFile;
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const upToDate = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
);

if (!upToDate) {
  console.error('Installing packages…');
  // No package needs its install script, and Cypress's would download a browser.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-global --no-dry-run', {
    cwd: root,
    shell: true,
    // Standard output is kept for the command that follows, which may print JSON.
    stdio: ['inherit', 2, 2],
  });
  process.exitCode = status ?? 1;
}
