import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TestContext, test } from 'node:test';
import { launchChromium } from '../../browser/chromium';
import { requireBuild, serveSite } from '../../browser/site';
import { SITE } from '../../library/paths';
import { loadPictures } from '../../library/pictures';
import { loadPuzzles } from '../../library/puzzles';
import { addServiceWorker } from '../../offline';

requireBuild();

async function visitOnce(context: TestContext, hash: string) {
  const folder = mkdtempSync(join(tmpdir(), 'site-'));
  cpSync(SITE, folder, { recursive: true });
  const [site, browser] = await Promise.all([serveSite(folder), launchChromium()]);
  context.after(async () => {
    await browser.close();
    site.close();
    rmSync(folder, { recursive: true });
  });
  const profile = await browser.newContext();
  profile.setDefaultTimeout(90_000);
  const requests: string[] = [];
  profile.on('request', (request) => requests.push(request.url()));
  const page = await profile.newPage();
  await page.goto(site.url + hash);
  await page.waitForSelector('[data-offline="ready"]');
  return { folder, site, profile, page, requests };
}

test('after one visit, every game, puzzle and picture works with the server gone', async (context) => {
  const { site, profile, page: first, requests } = await visitOnce(context, '#/');
  await first.close();
  site.close();
  const page = await profile.newPage();

  await page.goto(`${site.url}#/play?player=Ann&computer=expert`);
  await page.waitForSelector('[data-phase="call"]');
  await page.getByRole('button', { name: 'Pass' }).click();
  await page.waitForSelector('[data-turn="1"] [data-face="prize"]');
  for (const [hash, mark] of [
    ['daily', '[data-phase="call"]'],
    ['records', 'text=Erase'],
    ['twist?mode=classic&level=1', 'button:has-text("Start")'],
    ['junior?cards=8', 'role=button[name="Start"]'],
    ['echo', '[data-pad]'],
  ]) {
    await page.goto(`${site.url}#/${hash}`);
    await page.waitForSelector(mark);
  }

  const files = [
    ...loadPuzzles().map(({ id }) => `library/puzzles/${id}.json`),
    ...[...loadPictures().keys()].map((word) => `library/pictures/${word}.svg`),
  ];
  const statuses = await page.evaluate(
    (urls) => Promise.all(urls.map(async (url) => (await fetch(url)).status)),
    files,
  );
  assert.deepEqual(new Set(statuses), new Set([200]));
  assert.deepEqual(
    requests.filter((url) => url.includes('dictionary')),
    [],
  );
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(site.url) && !/^(blob|data):/.test(url)),
    [],
  );
});

test('the workshop works offline once it has been opened, even on the first visit', async (context) => {
  const { site, page } = await visitOnce(context, '#/workshop');
  site.close();
  await page.reload();
  await page.getByLabel('Your phrase').fill('Happy birthday');
  await page.keyboard.press('Enter');
  await page.waitForSelector('.candidates img');
  assert.match(await page.getByLabel('Notation').inputValue(), /\[\w+\]/);
});

test('a new build waits for the next load, and the game goes on in it', async (context) => {
  const { folder, site, profile, page } = await visitOnce(context, '#/play?player=Ann&player=Bob');
  await page.click('[data-square="7"]');
  const index = join(folder, 'index.html');
  writeFileSync(index, readFileSync(index, 'utf8').replace('<title>', '<title>New '));
  addServiceWorker(folder);

  // Any load makes the worker look for a new build.
  const other = await profile.newPage();
  for (let tries = 0; tries < 20 && !(await other.title()).startsWith('New'); tries++) {
    await other.goto(site.url);
    await other.waitForTimeout(6000);
  }
  assert.deepEqual(
    [await other.title(), await page.title()],
    ['New Concentration', 'Concentration'],
  );
  assert.equal(await page.getAttribute('[data-square="7"]', 'data-face'), 'prize');

  site.close();
  await page.reload();
  await page.waitForSelector('[data-square="7"][data-face="prize"]');
  assert.equal(await page.title(), 'New Concentration');
});
