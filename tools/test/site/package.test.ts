import assert from 'node:assert/strict';
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { requireBuild } from '../../browser/site';
import { inProject } from '../../library/paths';

requireBuild();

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
  assert.ok(tarball.size < 2_000_000, `${tarball.size} bytes`);
  assert.deepEqual(
    tarball.files.filter(({ path }) => /^(src|tools|library)\//.test(path)),
    [],
  );
});

test('the command has help and a version, and names a bad option', () => {
  assert.match(run('--help').stdout, /--port N/);
  assert.equal(
    run('--version').stdout.trim(),
    JSON.parse(readFileSync(inProject('package.json'), 'utf8')).version,
  );
  for (const args of [['--port', 'abc'], ['--port', '70000'], ['--colour'], ['--host', '']]) {
    const { status, stderr } = run(...args);
    assert.deepEqual([status, stderr.includes(args[0])], [2, true]);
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
  assert.deepEqual(
    [second.status, second.stderr.includes(`port ${port} is already in use`)],
    [1, true],
  );
});
