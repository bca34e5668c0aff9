import { mkdirSync } from 'node:fs';
import { range } from '../../engine/numbers';
import { Entry } from '../../engine/room/room';
import { DiskAttendance } from './disk/attendance';
import { DataFile, RoomSummary, SPARE_SPACE, freeSpaceIn, written } from './disk/data-file';
import { prepareFolder } from './disk/data-folder';
import { RoomKeys, seal, unseal } from './disk/room-keys';
import { nextTurn, paced } from './paced';
import { QUOTA, Quota, Usage, canWait, quotaFor } from './quota';
import { DamagedRoom, NoSpace, ROOM_LIFETIME, RoomStore } from './store';

const SWEEP_EVERY = 10 * 60 * 1000;
/** How many rooms are looked at, or entries deleted, in one turn of the event loop. */
const BATCH = 200;
/** What can wait needs this many times the spare space. */
const SPACE_TO_BEGIN = 4;

/** An attachment lies between its entry and the next, so it is sealed and deleted as they are. */
const ATTACHED = 0.5;

export interface DiskOptions {
  readonly quota?: Quota;
  /** Bytes of the disk that are left free. */
  readonly spareSpace?: number;
}

/** Rooms in an LMDB file, for the commands of one computer. */
export class DiskStore implements RoomStore {
  private readonly file: DataFile;
  private readonly keys: RoomKeys;
  private readonly attendance: DiskAttendance;
  private readonly quota: Quota;
  private readonly spareSpace: number;
  private readonly sweeper = setInterval(() => this.sweepQuietly(), SWEEP_EVERY).unref();
  private sweeping: Promise<void> = Promise.resolve();
  /** Each sweep counts afresh. */
  private usage = new Usage();
  private recount: Usage | null = null;
  private closed = false;

  /** For a folder that may be old or damaged. Rejects if rooms cannot be kept there. */
  static async open(folder: string, options?: DiskOptions): Promise<DiskStore> {
    await prepareFolder(folder);
    const store = new DiskStore(folder, options);
    await store.sweeping;
    return store;
  }

  /** For a folder that is new, or that has been opened before. */
  constructor(
    private readonly folder: string,
    { quota = QUOTA, spareSpace = SPARE_SPACE }: DiskOptions = {},
  ) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.file = new DataFile(folder);
    this.keys = new RoomKeys(folder);
    this.attendance = new DiskAttendance(this.file.root);
    this.quota = quota;
    this.spareSpace = spareSpace;
    this.sweepQuietly();
  }

  now(): number {
    return Date.now();
  }

  async read(code: string, from: number, most = Infinity): Promise<Entry[]> {
    const room = this.openRoom(code);
    if (!room) return [];
    const entries: Entry[] = [];
    const count = Math.min(most, Math.max(0, room.summary.length - from));
    await paced(range(count), (offset) => {
      entries.push(JSON.parse(this.textAt(code, from + offset, room.key)) as Entry);
    });
    return entries;
  }

  async attachment(code: string, index: number): Promise<string> {
    const room = this.openRoom(code);
    if (!room) throw new DamagedRoom(code, 'it has expired');
    return this.textAt(code, index + ATTACHED, room.key);
  }

  async append(
    code: string,
    length: number,
    entry: Entry,
    account = '',
    attachment = '',
  ): Promise<boolean> {
    const room = this.openRoom(code);
    if ((room?.summary.length ?? 0) !== length) return false;
    const text = JSON.stringify(entry);
    const bytes = Buffer.byteLength(text) + Buffer.byteLength(attachment);
    const payer = room?.summary.account ?? account;
    this.checkSpace(canWait(entry));
    this.usage.check(payer, bytes, quotaFor(entry, this.quota));
    const { name, key } = room ? { name: room.summary.key, ...room } : await this.keys.create();
    const summary: RoomSummary = {
      key: name,
      account: payer,
      length: length + 1,
      bytes: (room?.summary.bytes ?? 0) + bytes,
      at: entry.at,
    };
    const { root, entries, summaries } = this.file;
    const put = (index: number, plain: string): void =>
      void written(entries.put([code, index], seal(key, index, plain))).catch(() => undefined);
    const appended = await written(
      entries.ifNoExists([code, length], () => {
        put(length, text);
        if (attachment) put(length + ATTACHED, attachment);
        void written(summaries.put(code, JSON.stringify(summary))).catch(() => undefined);
      }),
    );
    if (appended) for (const usage of [this.usage, this.recount]) usage?.add(payer, bytes);
    // Whoever got there first may be another process.
    else root.resetReadTxn();
    return appended;
  }

  async attend(code: string, members: readonly number[]): Promise<number[]> {
    this.file.checkWhole();
    return this.attendance.attend(code, members);
  }

  async check(): Promise<void> {
    this.file.checkWhole();
    this.checkSpace(false);
    await this.attendance.signOn();
  }

  /** Deletes the rooms that have expired, and counts the bytes of the rest. */
  sweep(now = Date.now()): Promise<void> {
    const swept = this.sweeping.then(() => this.sweepAll(now));
    this.sweeping = swept.catch(() => undefined);
    return swept;
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    clearInterval(this.sweeper);
    await this.sweeping;
    await this.file.close();
  }

  private openRoom(code: string): { summary: RoomSummary; key: Buffer } | null {
    this.file.checkWhole();
    const summary = this.file.summaryOf(code);
    if (summary === 'garbled') throw new DamagedRoom(code, 'its summary is garbled');
    if (summary === 'absent' || hasExpired(summary, Date.now())) return null;
    const key = this.keys.get(summary.key);
    if (!key) throw new DamagedRoom(code, `its key, ${summary.key}, is missing`);
    return { summary, key };
  }

  private textAt(code: string, index: number, key: Buffer): string {
    const sealed = this.file.entries.get([code, index]);
    if (!sealed) throw new DamagedRoom(code, `entry ${index} is missing`);
    try {
      return unseal(key, index, sealed);
    } catch {
      throw new DamagedRoom(code, `entry ${index} is garbled`);
    }
  }

  private checkSpace(forWhatCanWait: boolean): void {
    const free = freeSpaceIn(this.folder);
    if (free < this.spareSpace) throw new Error(`The disk is full, at ${this.file.path}.`);
    if (forWhatCanWait && free < SPACE_TO_BEGIN * this.spareSpace) throw new NoSpace('server');
  }

  /** After a failure, the next sweep tries again. */
  private sweepQuietly(): void {
    this.sweep().catch(() => undefined);
  }

  private async sweepAll(now: number): Promise<void> {
    const [expired, keysInUse] = [[] as string[], new Set<string>()];
    const recount = (this.recount = new Usage());
    for (let start: string | undefined, more = true; more; await nextTurn()) {
      this.file.checkWhole();
      const codes: string[] = [...this.file.summaries.getKeys({ start, limit: BATCH + 1 })];
      [start, more] = [codes[BATCH], codes.length > BATCH];
      for (const code of codes.slice(0, BATCH)) {
        const summary = this.file.summaryOf(code);
        if (typeof summary === 'string' || hasExpired(summary, now)) expired.push(code);
        else {
          recount.add(summary.account, summary.bytes);
          keysInUse.add(summary.key);
        }
      }
    }
    [this.usage, this.recount] = [recount, null];
    // The keys go first, since that takes no space on a full disk.
    for (const code of expired) {
      const summary = this.file.summaryOf(code);
      if (typeof summary !== 'string' && hasExpired(summary, now))
        await this.keys.destroy(summary.key);
    }
    await this.keys.destroyStrays(keysInUse, Date.now());
    for (const code of expired) while (!this.closed && (await this.deletePartOf(code, now)));
    await this.attendance.sweep();
  }

  /** From the end, so that the code stays taken until all has gone. True while there is more. */
  private deletePartOf(code: string, now: number): Promise<boolean> {
    const { root, entries, summaries } = this.file;
    this.file.checkWhole();
    return written(
      root.transaction(() => {
        // Another command may have deleted it, and given its code to a new room.
        const summary = this.file.summaryOf(code);
        if (typeof summary !== 'string' && !hasExpired(summary, now)) return false;
        const last = { start: [code, Infinity], end: [code, -1], reverse: true, limit: BATCH + 1 };
        const places = [...entries.getKeys(last)];
        for (const place of places.slice(0, BATCH)) entries.removeSync(place);
        if (places.length <= BATCH) summaries.removeSync(code);
        return places.length > BATCH;
      }),
    );
  }
}

function hasExpired({ at }: RoomSummary, now: number): boolean {
  return now - at >= ROOM_LIFETIME;
}
