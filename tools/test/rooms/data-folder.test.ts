// What the real command does with a data folder that is old, damaged, or on a full disk.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { TestContext, test } from 'node:test';
import { open } from 'lmdb';
import { range } from '../../../src/engine/numbers';
import { DiskStore } from '../../../src/server/rooms/disk-store';
import { ROOM_LIFETIME } from '../../../src/server/rooms/store';
import { inProject } from '../../library/paths';
import { commandFile, startCommand } from '../../rooms/command';
import { accepted, call } from '../../rooms/party';
import { Child, scratchFolder } from '../../rooms/scratch';
import { device, openParty, refusal, serve } from './fixtures';

const NO_MODES = process.platform === 'win32';
const NO_PRLIMIT = !!spawnSync('prlimit', ['--version']).error && 'prlimit is not installed';
const SAMPLE = readFileSync(inProject('src/testing/stored/room-1.jsonl'), 'utf8')
  .trim()
  .split('\n');
const ANNS_TOKEN = 'a'.repeat(32);

async function commandOn(context: TestContext, folder: string) {
  const started = await startCommand('--data', folder);
  context.after(() => started.child.stop());
  return started;
}

const pathsIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
const filesThatHold = (folder: string, text: string) =>
  pathsIn(folder).filter((path) => statSync(path).isFile() && readFileSync(path).includes(text));
const openToOthers = (folder: string) =>
  [folder, ...pathsIn(folder)].filter((path) => statSync(path).mode & 0o077);

async function folderWithRooms(context: TestContext) {
  const folder = scratchFolder();
  const server = await serve(context, { store: new DiskStore(folder) });
  for (const room of range(10))
    await (await openParty(context, server, [`Ann ${room}`, 'Bob'])).start();
  await server.close();
  return folder;
}

/** As release 1 left it: the sample room, and the remains of one that it has deleted. */
async function plainFolder() {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const root = open({ path: folder, noSubdir: false, overlappingSync: false });
  const entries = root.openDB({ name: 'entries', encoding: 'json' });
  const touched = root.openDB({ name: 'touched' });
  await Promise.all(SAMPLE.map((line, index) => entries.put(['CDFHJ', index], JSON.parse(line))));
  await touched.put('CDFHJ', Date.now());
  await root.put('checked', Date.now());
  await entries.put(['XWVTR', 1], { type: 'joined', key: 'key', name: 'Philippa', at: 0 });
  await entries.remove(['XWVTR', 1]);
  await root.close();
  return folder;
}

const overwrite = (file: string, from: number, bytes: Buffer) => {
  const contents = readFileSync(file);
  bytes.copy(contents, from);
  writeFileSync(file, contents, { flag: 'r+' });
};

const DAMAGE: Record<string, (file: string) => void> = {
  'cut to 100 bytes': (file) => truncateSync(file, 100),
  'cut to half': (file) => truncateSync(file, statSync(file).size / 2),
  emptied: (file) => truncateSync(file, 0),
  'zeroed in its first page': (file) => overwrite(file, 0, Buffer.alloc(4096)),
  'zeroed after its first pages': (file) =>
    overwrite(file, 8192, Buffer.alloc(statSync(file).size)),
  'filled with noise': (file) => overwrite(file, 0, randomBytes(statSync(file).size)),
};

for (const [how, damage] of Object.entries(DAMAGE)) {
  test(`a data file that is ${how} is named and set aside, and new rooms open`, async (context) => {
    const folder = await folderWithRooms(context);
    const file = join(folder, 'data.mdb');
    damage(file);
    const damaged = readFileSync(file);
    const server = await commandOn(context, folder);
    await (await openParty(context, server)).start();
    assert.ok(server.child.output.includes(`${file} is damaged`), server.child.output);
    const [, setAside] = /set aside as (\S+),/.exec(server.child.output)!;
    assert.ok(readFileSync(setAside).equals(damaged));
    assert.equal(readdirSync(setAside.replace('data.mdb', 'room-keys')).length, 10);
  });
}

for (const [how, damage] of Object.entries({
  'cut to half': DAMAGE['cut to half'],
  'zeroed in its first page': DAMAGE['zeroed in its first page'],
  removed: rmSync,
})) {
  test(`a data file that is ${how} under a running server is named, and moves wait`, async (context) => {
    const folder = scratchFolder();
    const server = await commandOn(context, folder);
    const party = await openParty(context, server);
    await party.start();
    damage(join(folder, 'data.mdb'));
    assert.equal(refusal(await call(party.phones[0], 1)).cause, 'unsaved');
    assert.equal(await server.child.stop('SIGTERM'), 0);
    assert.match(server.child.output, /data\.mdb has been cut, overwritten or removed/);
  });
}

test('a garbled lock file costs no room', async (context) => {
  const folder = scratchFolder();
  const first = await commandOn(context, folder);
  const party = await openParty(context, first);
  await first.child.stop();
  writeFileSync(join(folder, 'lock.mdb'), randomBytes(100));
  await party.bringBack(party.tv, (await commandOn(context, folder)).url);
});

for (const [what, folderFor] of Object.entries({
  'a new folder': async () => scratchFolder(),
  'a folder with rooms': folderWithRooms,
})) {
  test(
    `where no file can be written, the command names the file in ${what} and sets nothing aside`,
    { skip: NO_PRLIMIT },
    async (context) => {
      const folder = await folderFor(context);
      const args = ['--fsize=0', process.execPath, commandFile(), '--port', '0', '--data', folder];
      const child = new Child(spawn('prlimit', args));
      assert.deepEqual(await once(child.process, 'close'), [1, null]);
      assert.ok(child.output.includes(join(folder, 'data.mdb')), child.output);
      assert.doesNotMatch(readdirSync(folder).join(), /damaged|trial/);
    },
  );
}

test('no file holds a name in the clear, and a deleted room’s key is gone', async (context) => {
  const folder = scratchFolder();
  const store = new DiskStore(folder);
  await openParty(context, await serve(context, { store }), ['Philippa']);
  assert.equal(readdirSync(join(folder, 'room-keys')).length, 1);
  await store.sweep(Date.now() + ROOM_LIFETIME);
  assert.deepEqual(filesThatHold(folder, 'Philippa'), []);
  assert.deepEqual(readdirSync(join(folder, 'room-keys')), []);
});

test('only its owner can read a new folder', { skip: NO_MODES }, async (context) => {
  const folder = join(scratchFolder(), 'new');
  await openParty(context, await commandOn(context, folder));
  assert.deepEqual(openToOthers(folder), []);
});

test('a folder that holds other things keeps its mode', { skip: NO_MODES }, async (context) => {
  const folder = scratchFolder();
  const notes = join(folder, 'notes.txt');
  writeFileSync(notes, '');
  for (const path of [folder, notes]) chmodSync(path, 0o755);
  await openParty(context, await commandOn(context, folder));
  assert.deepEqual(openToOthers(folder), [folder, notes]);
});

test('a folder of release 1 opens whole, loses its deleted names and becomes private', async (context) => {
  const folder = await plainFolder();
  assert.equal(filesThatHold(folder, 'Philippa').length, 1);
  const ann = device(context, (await commandOn(context, folder)).url, ANNS_TOKEN);
  accepted(await ann.enter('CDFHJ'));
  assert.equal(ann.latest!.records!.length, 4);
  assert.deepEqual(filesThatHold(folder, 'Philippa'), []);
  assert.deepEqual(filesThatHold(folder, 'Quimby'), []);
  if (!NO_MODES) assert.deepEqual(openToOthers(folder), []);
  const store = new DiskStore(folder);
  context.after(() => store.close());
  assert.deepEqual(
    await store.read('CDFHJ', 0),
    SAMPLE.map((line) => JSON.parse(line)),
  );
});

test('a folder of release 1 is not upgraded under a command that is using it', async (context) => {
  const folder = await plainFolder();
  const root = open({ path: folder, noSubdir: false, overlappingSync: false });
  context.after(() => root.close());
  root.get('checked');
  await assert.rejects(commandOn(context, folder), /Another command is using it/);
});

test('the sample of today’s layout opens', async (context) => {
  const folder = scratchFolder();
  const sample = JSON.parse(
    readFileSync(inProject('src/testing/stored/data-folder-2.json'), 'utf8'),
  );
  context.mock.timers.enable({ apis: ['Date'], now: sample.summary.at });
  mkdirSync(join(folder, 'room-keys'));
  writeFileSync(join(folder, 'room-keys', sample.summary.key), sample.key, 'base64');
  const root = open({ path: folder, noSubdir: false, overlappingSync: false });
  await root.openDB({ name: 'rooms', encoding: 'json' }).put('CDFHJ', sample.summary);
  const entries = root.openDB({ name: 'sealed-entries', encoding: 'binary' });
  await entries.put(['CDFHJ', 0], Buffer.from(sample.entry, 'base64'));
  await root.close();
  const store = new DiskStore(folder);
  context.after(() => store.close());
  assert.deepEqual(await store.read('CDFHJ', 0), [JSON.parse(SAMPLE[0])]);
});

test('a copy of the folder, made while the command is stopped, has its rooms', async (context) => {
  const [folder, copy] = [scratchFolder(), scratchFolder()];
  const first = await commandOn(context, folder);
  const party = await openParty(context, first);
  await first.child.stop('SIGTERM');
  cpSync(folder, copy, { recursive: true });
  await party.bringBack(party.tv, (await commandOn(context, copy)).url);
});

test('two commands on one folder each see who is connected to the other', async (context) => {
  const folder = scratchFolder();
  const [one, other] = await Promise.all([commandOn(context, folder), commandOn(context, folder)]);
  const party = await openParty(context, one, []);
  const ann = await party.join('Ann', device(context, other.url));
  await ann.until(() => ann.people!.members.every(({ present }) => present));
});
