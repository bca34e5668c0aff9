import { fork } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { RoomServerOptions } from '../../../src/server/rooms/room-server';
import { bundleForNode } from '../../bundle.mjs';
import { inProject } from '../../library/paths';
import { Child, scratchFolder } from '../../rooms/scratch';
import { Question, Reading } from './probe';

/** Milliseconds. The server counts a connection's messages for ten seconds, even once it has gone. */
const REST = 10_500;

export interface Settings extends Pick<RoomServerOptions, 'limits' | 'pace'> {
  readonly redis?: string;
}

/** For more devices and rooms than one address may have. The limits are still counted. */
export const ONE_ADDRESS: Settings = { limits: { connections: 1e9, roomsPerHour: 1e9 } };

/** A server in a process of its own, bundled as the command is, with an empty data folder. */
export class MeasuredServer {
  private constructor(
    readonly url: string,
    readonly folder: string,
    private readonly child: Child,
  ) {}

  static real(settings: Settings): Promise<MeasuredServer> {
    return MeasuredServer.start('rooms/room-server', JSON.stringify(settings));
  }

  /** `script` is in tools/bench. */
  static async start(script: string, ...args: string[]): Promise<MeasuredServer> {
    bundleForNode(`tools/bench/${script}.ts`, 'dist/bench');
    const name = basename(script);
    const folder = scratchFolder();
    const options = { execArgv: ['--expose-gc'], silent: true };
    const child = new Child(fork(inProject(`dist/bench/${name}.mjs`), [folder, ...args], options));
    child.process.stderr?.pipe(process.stderr);
    const [url] = await child.prints(/http:\S+\//);
    return new MeasuredServer(url, folder, child);
  }

  get storedBytes(): number {
    return statSync(join(this.folder, 'data.mdb')).size;
  }

  async ask(question: Question): Promise<Reading> {
    this.child.process.send(question);
    const [reading] = await once(this.child.process, 'message');
    return reading as Reading;
  }

  async askAtRest(): Promise<Reading> {
    await setTimeout(REST);
    return this.ask('collect-and-read');
  }

  async stop(): Promise<void> {
    await this.child.stop();
  }
}
