import assert from 'node:assert/strict';
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { requireBuild } from '../../browser/site';
import { SITE, inProject } from '../../library/paths';

requireBuild();

const manifest = JSON.parse(readFileSync(inProject('package.json'), 'utf8'));
const folder = mkdtempSync(join(tmpdir(), 'package-'));
after(() => rmSync(folder, { recursive: true }));

const [tarball] = JSON.parse(
  execSync(`npm pack --json --ignore-scripts --pack-destination "${folder}"`, {
    cwd: inProject(),
    encoding: 'utf8',
  }),
);
writeFileSync(join(folder, 'package.json'), '{}');
execSync(`npm install --prefer-offline ./${tarball.filename}`, { cwd: folder });
const command = join(folder, 'node_modules/.bin/concentration');
const run = (...args: string[]) => spawnSync(command, args, { encoding: 'utf8', timeout: 20_000 });

test('the tarball is small and holds no source', () => {
  // The pictures, the dictionary and the file reader are nearly all of it.
  assert.ok(tarball.size < 3_500_000, `${tarball.size} bytes`);
  assert.deepEqual(
    tarball.files.filter(({ path }) => /^(src|tools|library)\//.test(path)),
    [],
  );
});

test('the site carries the notices that the dictionary’s and the pictures’ packages lack', () => {
  const text = readFileSync(join(SITE, 'licenses.txt'), 'utf8');
  assert.match(text, /Copyright \(C\) 1993-2015 Carnegie Mellon University/);
  assert.match(text, /Noto Emoji +\| Google Inc\. +\| Apache-2\.0/);
  assert.match(text, /Apache License\s+Version 2\.0, January 2004/);
});

test('the command has help and a version, and names a bad option', () => {
  assert.match(run('--help').stdout, /--port N/);
  assert.equal(run('--version').stdout.trim(), manifest.version);
  for (const args of [['--port', 'abc'], ['--port', '70000'], ['--colour'], ['--host', '']]) {
    const { status, stderr } = run(...args);
    assert.equal(status, 2, args.join(' '));
    assert.match(stderr, new RegExp(args[0]));
  }
});

test('the command serves the game on loopback, and says when its port is taken', async (context) => {
  const server = spawn(command, ['--port', '0']);
  context.after(() => server.kill());
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(
    String(await once(server.stdout, 'data')),
  )!;
  assert.match(await (await fetch(address)).text(), /<app-root>/);
  assert.equal(
    (await fetch(`${address}library/pictures/awl.svg`)).headers.get('content-type'),
    'image/svg+xml',
  );
  assert.equal((await fetch(`${address}missing`)).status, 404);

  const second = run('--port', port);
  assert.equal(second.status, 1);
  assert.match(second.stderr, new RegExp(`port ${port} is already in use`));
});

test('the command runs from the checkout too', () => {
  const { stdout } = spawnSync(process.execPath, [inProject(manifest.bin.concentration), '--help']);
  assert.match(String(stdout), /--port N/);
});
