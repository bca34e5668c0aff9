// The first layout kept entries as plain JSON, in `entries`, with each room's time in `touched`.
// Its free pages hold the names from deleted rooms, so the rooms move to a new file.
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DATA_FILE, DataFile, LOCK_FILE, RoomSummary, SPARE_SPACE, freeSpaceIn } from './data-file';
import { RoomKeys, seal, syncFolder } from './room-keys';

export const PLAIN_ENTRIES = 'entries';

/** The old file keeps its rooms until the new one is whole. */
export async function sealPlainRooms(folder: string): Promise<void> {
  const from = new DataFile(folder);
  const readers = from.root.readerList().match(/^ *\d+/gm) ?? [];
  if (readers.some((pid) => Number(pid) !== process.pid)) {
    throw new Error('Another command is using it. Stop that one, so that it can be upgraded.');
  }
  const scratch = join(folder, `${DATA_FILE}.upgrade`);
  await rm(scratch, { recursive: true, force: true });
  await mkdir(scratch, { mode: 0o700 });
  const to = new DataFile(scratch);
  try {
    await copyRooms(from, to, folder);
    await Promise.all([from.close(), to.close()]);
    await rm(join(folder, LOCK_FILE));
    await rename(join(scratch, DATA_FILE), join(folder, DATA_FILE));
    await syncFolder(folder);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function copyRooms(from: DataFile, to: DataFile, folder: string): Promise<void> {
  const keys = new RoomKeys(folder);
  const plain = from.root.openDB<Buffer, [string, number]>({
    name: PLAIN_ENTRIES,
    encoding: 'binary',
  });
  const touched = from.root.openDB<number, string>({ name: 'touched' });
  for (const { key: code, value: at } of [...touched.getRange()]) {
    const entries = [...plain.getRange({ start: [code, 0], end: [code, Infinity] })];
    const bytes = entries.reduce((sum, { value }) => sum + value.length, 0);
    if (freeSpaceIn(folder) < SPARE_SPACE + bytes) throw new Error('The disk is full.');
    const { name, key } = await keys.create();
    const length = (entries.at(-1)?.key[1] ?? 0) + 1;
    const summary: RoomSummary = { key: name, account: '', length, bytes, at };
    to.root.transactionSync(() => {
      to.summaries.putSync(code, JSON.stringify(summary));
      for (const { key: place, value } of entries) {
        to.entries.putSync(place, seal(key, place[1], value.toString()));
      }
    });
  }
  // There are some only if an earlier release has been run on the folder since.
  to.root.transactionSync(() => {
    for (const { key, value } of from.entries.getRange()) to.entries.putSync(key, value);
    for (const { key, value } of from.summaries.getRange()) to.summaries.putSync(key, value);
  });
}
