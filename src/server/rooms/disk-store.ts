import { mkdirSync, statfsSync } from 'node:fs';
import { Database, RootDatabase, open } from 'lmdb';
import { Entry } from '../../engine/room/room';
import { ROOM_LIFETIME, RoomStore } from './store';

const SWEEP_EVERY = 10 * 60 * 1000;
/** Bytes. LMDB needs space even to delete, and its report of a failed write can overrun a buffer. */
const SPARE_SPACE = 16_000_000;

/** Rooms in an LMDB file, for one server. */
export class DiskStore implements RoomStore {
  private readonly root: RootDatabase;
  private readonly entries: Database<Entry, [code: string, index: number]>;
  /** By code, the time of the room's last entry. */
  private readonly touched: Database<number, string>;
  private readonly sweeping = setInterval(() => this.sweepQuietly(), SWEEP_EVERY).unref();

  constructor(
    private readonly folder: string,
    private readonly spareSpace = SPARE_SPACE,
  ) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.root = open({
      path: folder,
      noSubdir: false,
      // A write resolves only once it is on the disk, so a power cut loses nothing acknowledged.
      overlappingSync: false,
      // Such a batch has a promise that nobody can handle, so a failed write would end the process.
      eventTurnBatching: false,
    });
    this.entries = this.root.openDB({ name: 'entries', encoding: 'json' });
    this.touched = this.root.openDB({ name: 'touched' });
    this.sweepQuietly();
  }

  async read(code: string, from: number): Promise<Entry[]> {
    if (isIdle(this.touched.get(code) ?? 0, Date.now())) return [];
    const range = this.entries.getRange({ start: [code, from], end: [code, Infinity] });
    return [...range].map(({ value }) => value);
  }

  async append(code: string, length: number, entry: Entry): Promise<boolean> {
    this.checkSpace();
    if (length > 0 && !this.entries.doesExist([code, length - 1])) return false;
    return written(
      this.entries.ifNoExists([code, length], () => {
        void written(this.entries.put([code, length], entry)).catch(() => undefined);
        void written(this.touched.put(code, entry.at)).catch(() => undefined);
      }),
    );
  }

  async attend(): Promise<number[]> {
    return [];
  }

  async check(): Promise<void> {
    this.checkSpace();
    await written(this.root.put('checked', Date.now()));
  }

  async sweep(now = Date.now()): Promise<void> {
    const idle = [...this.touched.getRange()].filter(({ value }) => isIdle(value, now));
    for (const { key: code } of idle) {
      await written(
        this.root.transaction(() => {
          for (const key of [
            ...this.entries.getKeys({ start: [code, 0], end: [code, Infinity] }),
          ]) {
            this.entries.removeSync(key);
          }
          this.touched.removeSync(code);
        }),
      );
    }
  }

  async close(): Promise<void> {
    clearInterval(this.sweeping);
    await this.root.close();
  }

  private checkSpace(): void {
    const { blocks, bavail, bsize } = statfsSync(this.folder);
    // Some file systems give no size at all.
    if (blocks > 0 && bavail * bsize < this.spareSpace) throw new Error('The disk is full.');
  }

  /** After a failure, the next sweep tries again. */
  private sweepQuietly(): void {
    this.sweep().catch(() => undefined);
  }
}

function isIdle(touchedAt: number, now: number): boolean {
  return now - touchedAt >= ROOM_LIFETIME;
}

/** LMDB gives the cause of a failed write in a second promise, which must be handled too. */
async function written<T>(write: Promise<T>): Promise<T> {
  try {
    return await write;
  } catch (error) {
    await (error as { commitError?: Promise<never> }).commitError;
    throw error;
  }
}
