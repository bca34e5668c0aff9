// LMDB never wipes what it deletes. So each room's entries are encrypted with a key of its own,
// in a file of its own, and once that file has gone nothing that is left can be read.
import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { open, opendir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';

export const KEYS_FOLDER = 'room-keys';

const CIPHER = 'aes-256-gcm';
const [KEY_BYTES, NONCE_BYTES, TAG_BYTES] = [32, 12, 16];
export const KEY_NAME = /^[0-9a-f]{24}$/;
const KEYS_REMEMBERED = 1000;
/** Milliseconds. A younger key may be for a room that is being opened. */
const STRAY_AFTER = 60 * 60 * 1000;

export class RoomKeys {
  private readonly folder: string;
  private readonly known = new Map<string, Buffer>();

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, KEYS_FOLDER);
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
  }

  /** Resolves once the key is on the disk. */
  async create(): Promise<{ name: string; key: Buffer }> {
    const [name, key] = [randomBytes(12).toString('hex'), randomBytes(KEY_BYTES)];
    const file = await open(join(this.folder, name), 'wx', 0o600);
    try {
      await file.writeFile(key);
      await file.sync();
    } finally {
      await file.close();
    }
    await syncFolder(this.folder);
    return { name, key };
  }

  /** Null if its file is missing or cut. */
  get(name: string): Buffer | null {
    try {
      const key = this.known.get(name) ?? readFileSync(join(this.folder, name));
      if (key.length !== KEY_BYTES) return null;
      if (!this.known.has(name)) this.remember(name, key);
      return key;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
      throw error;
    }
  }

  async destroy(name: string): Promise<void> {
    this.known.delete(name);
    await rm(join(this.folder, name), { force: true });
  }

  /** A crash or a failed write can leave a key with no room. */
  async destroyStrays(inUse: ReadonlySet<string>, now: number): Promise<void> {
    for await (const { name } of await opendir(this.folder)) {
      if (inUse.has(name) || !KEY_NAME.test(name)) continue;
      const { mtimeMs } = await stat(join(this.folder, name));
      if (now - mtimeMs > STRAY_AFTER) await this.destroy(name);
    }
  }

  private remember(name: string, key: Buffer): void {
    if (this.known.size >= KEYS_REMEMBERED) this.known.clear();
    this.known.set(name, key);
  }
}

/** The index is sealed in too, so an entry that has changed its place does not open. */
export function seal(key: Buffer, index: number, text: string): Buffer {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(`${index}`));
  return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]);
}

/** Throws unless every byte is as it was sealed. */
export function unseal(key: Buffer, index: number, sealed: Buffer): string {
  const nonce = sealed.subarray(0, NONCE_BYTES);
  const decipher = createDecipheriv(CIPHER, key, nonce, { authTagLength: TAG_BYTES });
  decipher.setAAD(Buffer.from(`${index}`)).setAuthTag(sealed.subarray(-TAG_BYTES));
  const text = decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
  decipher.final();
  return text.toString();
}

/** Makes a new or renamed file outlast a power cut. Windows cannot sync a folder. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}
