import { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

let root: string | undefined;

/** An empty folder, which goes when this process ends. */
export function scratchFolder(): string {
  if (!root) {
    const made = (root = mkdtempSync(join(tmpdir(), 'rooms-')));
    process.once('exit', () => rmSync(made, { recursive: true, force: true }));
  }
  return mkdtempSync(join(root, 'scratch-'));
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A child process that is watched for what it prints, and that does not outlive this one. */
export class Child {
  output = '';

  constructor(readonly process: ChildProcess) {
    const kill = (): boolean => process.kill('SIGKILL');
    globalThis.process.once('exit', kill);
    process.once('exit', () => globalThis.process.off('exit', kill));
    for (const stream of [process.stdout, process.stderr]) {
      stream?.on('data', (text) => (this.output += text));
    }
  }

  get running(): boolean {
    return this.process.exitCode === null && this.process.signalCode === null;
  }

  prints(pattern: RegExp): Promise<RegExpExecArray> {
    return new Promise((resolve, reject) => {
      this.process.stdout?.on('data', () => {
        const found = pattern.exec(this.output);
        if (found) resolve(found);
      });
      this.process.once('error', reject);
      this.process.once('close', () => reject(new Error(`It did not start: ${this.output}`)));
    });
  }

  /** Resolves with its exit status, or null if the signal ended it. */
  async stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    if (this.running && this.process.kill(signal)) await once(this.process, 'exit');
    return this.process.exitCode;
  }
}
