import { spawnSync } from 'node:child_process';
import { inProject } from '../library/paths';

export function rebus(...args: string[]): {
  status: number | null;
  stdout: string;
  stderr: string;
} {
  const command = ['--import', 'tsx', inProject('tools/rebus/main.ts'), ...args];
  return spawnSync(process.execPath, command, { encoding: 'utf8', cwd: inProject() });
}
