// The LMDB file, and what is in it.
import { closeSync, fstatSync, openSync, readSync, statfsSync } from 'node:fs';
import { endianness } from 'node:os';
import { join } from 'node:path';
import { Database, RootDatabase, open } from 'lmdb';
import * as v from 'valibot';
import { KEY_NAME } from './room-keys';

export const DATA_FILE = 'data.mdb';
export const LOCK_FILE = 'lock.mdb';

export const LMDB_OPTIONS = {
  noSubdir: false,
  permissionsMode: 0o600,
  // A write resolves only once it is on the disk, so a power cut loses nothing acknowledged.
  overlappingSync: false,
  // Such a batch has a promise that nobody can handle, so a failed write would end the process.
  eventTurnBatching: false,
};

/** Bytes. LMDB needs space even to delete, and its report of a failed write can overrun a buffer. */
export const SPARE_SPACE = 16_000_000;

/** Near the start of every LMDB file. */
const MAGIC = Buffer.from(endianness() === 'LE' ? 'dec0efbe' : 'beefc0de', 'hex');

const SUMMARY = v.object({
  /** The name of its key's file. */
  key: v.pipe(v.string(), v.regex(KEY_NAME)),
  account: v.string(),
  length: v.number(),
  bytes: v.number(),
  /** The time of its last entry. */
  at: v.number(),
});

const SUMMARY_TEXT = v.pipe(v.string(), v.parseJson(), SUMMARY);

export type RoomSummary = v.InferOutput<typeof SUMMARY>;

export class DataFile {
  readonly root: RootDatabase;
  /** Encrypted. */
  readonly entries: Database<Buffer, [code: string, index: number]>;
  /** By code, each room's summary as JSON. */
  readonly summaries: Database<string, string>;
  readonly path: string;
  private readonly descriptor: number;
  private size = 0;

  constructor(folder: string) {
    this.root = open({ path: folder, ...LMDB_OPTIONS });
    this.entries = this.root.openDB({ name: 'sealed-entries', encoding: 'binary' });
    this.summaries = this.root.openDB({ name: 'rooms', encoding: 'string' });
    this.path = join(folder, DATA_FILE);
    this.descriptor = openSync(this.path, 'r');
    this.checkWhole();
  }

  summaryOf(code: string): RoomSummary | 'absent' | 'garbled' {
    const text = this.summaries.get(code);
    if (text === undefined) return 'absent';
    const { success, output } = v.safeParse(SUMMARY_TEXT, text);
    return success ? output : 'garbled';
  }

  /** The file is mapped into memory, where a read past its end would kill the process. */
  checkWhole(): void {
    const { size, nlink } = fstatSync(this.descriptor);
    const start = Buffer.alloc(64);
    readSync(this.descriptor, start, { position: 0 });
    if (size < this.size || nlink === 0 || !start.includes(MAGIC)) {
      throw new Error(`${this.path} has been cut, overwritten or removed. Restart the server.`);
    }
    this.size = size;
  }

  async close(): Promise<void> {
    await this.root.close();
    closeSync(this.descriptor);
  }
}

/** Bytes. */
export function freeSpaceIn(folder: string): number {
  const { blocks, bavail, bsize } = statfsSync(folder);
  // Some file systems give no size at all.
  return blocks > 0 ? bavail * bsize : Number.MAX_SAFE_INTEGER;
}

/** LMDB gives the cause of a failed write in a second promise, which must be handled too. */
export async function written<T>(write: Promise<T>): Promise<T> {
  try {
    return await write;
  } catch (error) {
    await (error as { commitError?: Promise<never> }).commitError;
    throw error;
  }
}
