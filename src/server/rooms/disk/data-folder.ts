// Makes a folder safe to open. LMDB trusts its file, and meets a bad one with a fatal signal.
import { execFile } from 'node:child_process';
import { constants, existsSync } from 'node:fs';
import { access, chmod, mkdir, mkdtemp, readdir, rename, rm, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { DATA_FILE, LMDB_OPTIONS, LOCK_FILE, SPARE_SPACE, freeSpaceIn } from './data-file';
import { KEYS_FOLDER } from './room-keys';
import { PLAIN_ENTRIES, sealPlainRooms } from './upgrade';

/**
 * Reads every page that is in use, writes one, and prints the names of the databases. An error of
 * the system has a positive code.
 */
const TRIAL = `
const [lmdb, path, options] = process.argv.slice(1);
try {
  const root = require(lmdb).open({ path, ...JSON.parse(options) });
  const names = [...root.getKeys()].filter((key) => key !== 'checked');
  for (const name of names) {
    const database = root.openDB({ name, encoding: 'binary', keyEncoding: 'binary' });
    let count = 0;
    database.getRange().forEach(() => count++);
    if (count !== database.getStats().entryCount) throw new Error('Entries are missing.');
  }
  root.putSync('checked', Date.now());
  console.log(names.join(' '));
  process.exit(0);
} catch (error) {
  console.log(error.message);
  process.exit(error.code > 0 ? 1 : 2);
}`;
const CRASHES = ['SIGSEGV', 'SIGBUS', 'SIGABRT', 'SIGFPE', 'SIGILL', 'SIGTRAP'];
/** Milliseconds in which a command that has just made the file will have written to it. */
const FIRST_WRITE = 1000;

type Trial =
  | { readonly databases: readonly string[] }
  /** `mayBeDamage` is false if the cause is known to lie outside the file. */
  | { readonly failure: string; readonly mayBeDamage: boolean };

const EMPTIED: Trial = { failure: 'It is empty.', mayBeDamage: true };

/** Rejects if rooms cannot be kept there. */
export async function prepareFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if (freeSpaceIn(folder) < SPARE_SPACE) throw new Error('The disk is full.');
  await keepPrivate(folder);
  const file = join(folder, DATA_FILE);
  const before = existsSync(file) ? await stat(file) : null;
  const trial = before && (await isEmptied(file)) ? EMPTIED : await tryOpening(folder);
  if ('databases' in trial) {
    if (trial.databases.includes(PLAIN_ENTRIES)) await sealPlainRooms(folder);
  } else if (before && trial.mayBeDamage && (await takesNewFile(folder))) {
    // Another command may have replaced it already.
    if ((await stat(file)).ino === before.ino) await setAside(folder);
  } else {
    throw new Error(trial.failure);
  }
}

/** LMDB would take an empty file for a new one, and say nothing. */
async function isEmptied(file: string): Promise<boolean> {
  const isEmpty = async (): Promise<boolean> => (await stat(file)).size === 0;
  return (await isEmpty()) && setTimeout(FIRST_WRITE).then(isEmpty);
}

/** In a process of its own, which can crash in our stead. */
function tryOpening(folder: string): Promise<Trial> {
  const lmdb = createRequire(import.meta.url).resolve('lmdb');
  const args = ['--eval', TRIAL, '--', lmdb, folder, JSON.stringify(LMDB_OPTIONS)];
  return new Promise((resolve) =>
    execFile(process.execPath, args, (error, output) => {
      if (!error) return resolve({ databases: output.trim().split(' ') });
      resolve({
        failure: output.trim() || 'It cannot be opened or written.',
        mayBeDamage: error.signal ? CRASHES.includes(error.signal) : Number(error.code) > 1,
      });
    }),
  );
}

/** If a new file fails too, the fault is the disk's, and the old one may be sound. */
async function takesNewFile(folder: string): Promise<boolean> {
  const scratch = await mkdtemp(join(folder, `${DATA_FILE}.trial-`));
  const trial = await tryOpening(scratch);
  await rm(scratch, { recursive: true });
  return 'databases' in trial;
}

async function setAside(folder: string): Promise<void> {
  const suffix = `.damaged-${new Date().toISOString().replace(/[:.]/g, '-')}`;
  const [file, keys] = [join(folder, DATA_FILE), join(folder, KEYS_FOLDER)];
  if (existsSync(keys)) await rename(keys, keys + suffix);
  await rename(file, file + suffix);
  await rm(join(folder, LOCK_FILE), { force: true });
  console.error(
    `concentration: ${file} is damaged, so its rooms have closed. It is set aside as ${file + suffix}, and new rooms go into a new file. What is set aside may hold players' names: delete *${suffix} once you have no use for it.`,
  );
}

/** A folder that holds anything else is its owner's to set, and may be as shared as /tmp. */
async function keepPrivate(folder: string): Promise<void> {
  const names = await readdir(folder);
  const isOurs = (name: string): boolean =>
    [DATA_FILE, LOCK_FILE, KEYS_FOLDER].some((ours) => name.startsWith(ours));
  const paths = names.filter(isOurs).map((name) => join(folder, name));
  for (const path of names.every(isOurs) ? [folder, ...paths] : paths) {
    try {
      await chmod(path, (await stat(path)).isDirectory() ? 0o700 : 0o600);
    } catch (error) {
      // Only its owner can change it, as with a container's volume.
      if ((error as NodeJS.ErrnoException).code !== 'EPERM') throw error;
      await access(path, constants.R_OK | constants.W_OK);
    }
  }
}
