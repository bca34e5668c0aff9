// In a browser: a page reaches its own room server, or the one that its build names.
import assert from 'node:assert/strict';
import { execSync, spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TestContext, test } from 'node:test';
import { Page } from 'playwright-core';
import { launchChromium } from '../../browser/chromium';
import { requireBuild, serveSite } from '../../browser/site';
import { inProject } from '../../library/paths';
import { startCommand } from '../../rooms/command';
import { Child, freePort, scratchFolder } from '../../rooms/scratch';
import { refuseWebSockets } from './room-visit';

requireBuild();

const READY = '[data-offline="ready"]';

async function newPage(context: TestContext) {
  const browser = await launchChromium();
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  return page;
}

async function serveBuild(context: TestContext) {
  const args = [inProject('bin/concentration.mjs'), '--port', '0', '--data', scratchFolder()];
  const child = new Child(spawn(process.execPath, args));
  context.after(() => child.stop());
  const [url] = await child.prints(/http:\S+\//);
  return url;
}

async function codeOfNewRoom(page: Page, site: string) {
  await page.goto(`${site}#/room`);
  await page.getByRole('button', { name: 'Open a room' }).click();
  return (await page.locator('[data-room]').first().getAttribute('data-room')) ?? '';
}

const naming = (server: string) => ({
  cwd: inProject(),
  env: { ...process.env, ROOM_SERVER: server },
});

test('the security policy lets a page reach the server that it came from', async (context) => {
  assert.match(await codeOfNewRoom(await newPage(context), await serveBuild(context)), /^[A-Z]+$/);
});

test('the service worker leaves /healthz to the server', async (context) => {
  const [page, url] = [await newPage(context), await serveBuild(context)];
  await page.goto(url);
  await page.waitForSelector(READY);
  assert.equal(await (await page.goto(`${url}healthz`))!.text(), 'ok\n');
});

test('a bad ROOM_SERVER stops the build with one line', () => {
  const { status, stderr } = spawnSync('npm run -s build', { ...naming('rooms'), shell: true });
  assert.equal(status, 2);
  assert.match(String(stderr), /^ROOM_SERVER must be a URL .* not “rooms”\.\n$/);
});

test('a static build opens rooms on the server that it names', async (context) => {
  const [port, output] = [await freePort(), scratchFolder()];
  context.after(() => void execSync('npm run -s assets', naming('')));
  // `npm run build` would put this in the place of the build that the other tests use.
  execSync(
    `npm run -s assets && npx ng build --output-path "${output}"`,
    naming(`http://127.0.0.1:${port}`),
  );
  const read = (name: string) => readFileSync(join(output, 'browser', name), 'utf8');
  assert.equal(
    JSON.parse(read('ngsw.json')).hashTable['./index.html'],
    createHash('sha1').update(read('index.html')).digest('hex'),
  );

  const site = await serveSite(join(output, 'browser'));
  context.after(site.close);
  const { child } = await startCommand('--port', `${port}`, '--allow-origin', site.url);
  context.after(() => child.stop());
  assert.match(await codeOfNewRoom(await newPage(context), site.url), /^[A-Z]+$/);

  const polls = await newPage(context);
  await refuseWebSockets(polls);
  await polls.goto(site.url);
  await polls.waitForFunction(() => navigator.serviceWorker.controller);
  assert.match(await codeOfNewRoom(polls, site.url), /^[A-Z]+$/);
});
