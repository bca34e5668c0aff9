import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { inProject } from './library/paths';

const WORKER = inProject('node_modules/@angular/service-worker');

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // The rebus and the cards are drawn in the page, and shown as images.
  "img-src 'self' blob: data:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page, so that it holds on any host. Not in the source, where it would stop live reloading. */
export function addSecurityPolicy(site: string): void {
  const page = join(site, 'index.html');
  const meta = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  writeFileSync(page, readFileSync(page, 'utf8').replace(/<meta charset[^>]*>/, `$&${meta}`));
}

/** Must come last: the worker refuses any file that differs from the hash recorded here. */
export function addServiceWorker(site: string): void {
  const args = [
    join(WORKER, 'ngsw-config.js'),
    relative(inProject(), site),
    'ngsw-config.json',
    './',
  ];
  execFileSync(process.execPath, args, { cwd: inProject(), stdio: 'inherit' });
  copyFileSync(join(WORKER, 'ngsw-worker.js'), join(site, 'ngsw-worker.js'));
}
