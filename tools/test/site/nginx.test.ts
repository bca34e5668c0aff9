// Runs the reverse proxy that docs/hosting.md gives.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { IncomingMessage } from 'node:http';
import { get } from 'node:https';
import { join } from 'node:path';
import { TestContext, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { findOnPath } from '../../browser/chromium';
import { inProject } from '../../library/paths';
import { startCommand } from '../../rooms/command';
import { startRedis } from '../../rooms/redis';
import { Child, freePort, scratchFolder } from '../../rooms/scratch';
import { connect, openRoom, playOneMove, polling } from './room-visit';

const NGINX = findOnPath(['nginx'], ['/usr/sbin']);
const [, DOCUMENTED] = /```nginx\n(.*?)```/s.exec(
  readFileSync(inProject('docs/hosting.md'), 'utf8'),
)!;

function writeConfig(folder: string, port: number, upstreams: string[]) {
  const site = DOCUMENTED.replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(/127\.0\.0\.1:420([12])\b/g, (_, which) => new URL(upstreams[which - 1]).host)
    .replaceAll('/etc/ssl/example.com', folder);
  const buffers = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${folder};`)
    .join(' ');
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
     http { access_log off; ${buffers} ${site} }`,
  );
}

async function publicServer(context: TestContext) {
  assert.ok(NGINX, 'nginx is not installed. On Debian: apt-get install nginx-light');
  const redis = await startRedis();
  const start = () => startCommand('--trust-proxy', '--redis', redis.url);
  const servers = [await start(), await start()];
  const [folder, port] = [scratchFolder(), await freePort()];
  execSync(
    'openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1',
    { cwd: folder, stdio: 'pipe' },
  );
  writeConfig(
    folder,
    port,
    servers.map(({ url }) => url),
  );
  const nginx = new Child(spawn(NGINX, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']));
  const children = [nginx, ...servers.map(({ child }) => child), redis.child];
  context.after(() => Promise.all(children.map((child) => child.stop())));

  const origin = `https://127.0.0.1:${port}`;
  const ca = readFileSync(join(folder, 'fullchain.pem'), 'utf8');
  const head = async (path: string) => {
    const [response] = await once(get(origin + path, { ca, agent: false }), 'response');
    return (response as IncomingMessage).resume();
  };
  while (!(await head('/').catch(() => null))) {
    assert.ok(nginx.running, nginx.output);
    await setTimeout(50);
  }
  const pageAt = (page: string) => ({ ca, extraHeaders: { Origin: page } });
  return { servers, origin, url: `${origin}/riddlewall/`, head, pageAt };
}

test('the site and /healthz are served from the sub-folder', async (context) => {
  const { head, url } = await publicServer(context);
  for (const path of ['', 'library/catalogue.json', 'healthz']) {
    assert.equal((await head(`/riddlewall/${path}`)).statusCode, 200, path);
  }
  assert.equal((await head('/riddlewall')).headers.location, url);
});

test('a room that is split between the servers is played, and outlives one', async (context) => {
  const { servers, origin, url, pageAt } = await publicServer(context);
  const page = pageAt(origin);
  // Given no `line`, nginx takes the servers in turn, so Ann is not on the opener's.
  const room = await openRoom(context, url, page);
  assert.equal(await playOneMove(context, room, url, page), 'prize');

  await servers[0].child.stop('SIGKILL');
  for (const attempt of ['first', 'second']) {
    const { opener } = await openRoom(context, url, page, room);
    const { game } = await opener.until((update) => update.game);
    assert.equal(game?.squares[0].face, 'prize', attempt);
  }
});

test('devices that can only poll play too, and outlive a server', async (context) => {
  const { servers, origin, url, pageAt } = await publicServer(context);
  const page = polling(pageAt(origin));
  const room = await openRoom(context, url, page);
  assert.equal(await playOneMove(context, room, url, page), 'prize');

  await servers[0].child.stop('SIGKILL');
  for (const attempt of ['first', 'second', 'third', 'fourth']) {
    const { opener } = await openRoom(context, url, page, room);
    assert.equal(opener.latest?.game?.squares[0].face, 'prize', attempt);
  }
});

test('a page of another site is refused', async (context) => {
  const { url, pageAt } = await publicServer(context);
  await assert.rejects(connect(context, url, pageAt('https://example.org')), /websocket error/);
});
