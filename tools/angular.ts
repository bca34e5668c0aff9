import { spawnSync } from 'node:child_process';
import { inProject } from './library/paths';

/** Runs the Angular CLI and returns its exit code. */
export function runAngular(
  args: readonly string[],
  env: NodeJS.ProcessEnv,
  cwd = inProject(),
): number {
  const cli = inProject('node_modules/@angular/cli/bin/ng.js');
  const options = { cwd, stdio: 'inherit', env: { ...process.env, ...env } } as const;
  return spawnSync(process.execPath, [cli, ...args], options).status ?? 1;
}
