// Who is connected to the other commands that use this folder. A command that is alone writes none.
import { Database, RootDatabase } from 'lmdb';
import { ATTENDANCE_LASTS } from '../store';
import { written } from './data-file';

interface Present {
  readonly members: readonly number[];
  readonly until: number;
}

export class DiskAttendance {
  /** By process id, the time until which it is taken to be running. */
  private readonly commands: Database<number, number>;
  private readonly present: Database<Present, [code: string, command: number]>;

  constructor(root: RootDatabase) {
    this.commands = root.openDB({ name: 'commands' });
    this.present = root.openDB({ name: 'present' });
  }

  async signOn(): Promise<void> {
    await written(this.commands.put(process.pid, Date.now() + ATTENDANCE_LASTS));
  }

  /** Gives the members that the others have. */
  async attend(code: string, members: readonly number[]): Promise<number[]> {
    const now = Date.now();
    const others = [...this.commands.getRange()].flatMap(({ key: pid, value: until }) =>
      pid !== process.pid && until > now && isRunning(pid) ? pid : [],
    );
    if (others.length === 0) return [];
    await written(
      this.present.put([code, process.pid], { members, until: now + ATTENDANCE_LASTS }),
    );
    return others.flatMap((pid) => {
      const theirs = this.present.get([code, pid]);
      return theirs && theirs.until > now ? theirs.members : [];
    });
  }

  async sweep(): Promise<void> {
    const now = Date.now();
    const commands = [...this.commands.getRange()].filter(({ value }) => value < now);
    const present = [...this.present.getRange()].filter(({ value }) => value.until < now);
    await Promise.all([
      ...commands.map(({ key }) => written(this.commands.remove(key))),
      ...present.map(({ key }) => written(this.present.remove(key))),
    ]);
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
