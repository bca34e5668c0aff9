import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { inProject } from './library/paths';

const WORKER = inProject('node_modules/@angular/service-worker');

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
