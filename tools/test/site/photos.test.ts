import assert from 'node:assert/strict';
import { TestContext, test } from 'node:test';
import { Page } from 'playwright-core';
import { speckledJpeg } from '../../browser/camera';
import { launchChromium } from '../../browser/chromium';
import { freshProfile } from '../../browser/fresh-page';
import { serveSite } from '../../browser/site';

async function visit(context: TestContext, serviceWorkers: 'allow' | 'block' = 'block') {
  const [site, browser] = await Promise.all([serveSite(), launchChromium()]);
  context.after(async () => {
    await browser.close();
    site.close();
  });
  const buffer = await speckledJpeg(browser, 1600, 1200);
  const profile = await freshProfile(browser, { serviceWorkers });
  profile.setDefaultTimeout(45_000);
  const open = async (hash: string) => {
    const page = await profile.newPage();
    await page.goto(site.url + hash);
    return page;
  };
  const addPhoto = (page: Page) =>
    page
      .getByLabel('Add photos')
      .setInputFiles({ name: 'secret-name.jpg', mimeType: 'image/jpeg', buffer });
  /** Ends on the pack's page. */
  const makePack = async () => {
    const page = await open('#/workshop');
    await addPhoto(page);
    await page.getByLabel('Answer for photo 1').fill('Grandma');
    await press(page, 'Save 1 photo');
    await page.waitForURL(/pack\?id=/);
    return { page, id: /id=(\w+)/.exec(page.url())![1] };
  };
  return { site, profile, open, addPhoto, makePack };
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

const photosStored = (page: Page) =>
  page.evaluate(async () => {
    const resultOf = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('concentration.photos'));
    return resultOf(database.transaction('photos').objectStore('photos').count());
  });

async function untilStored(page: Page, count: number) {
  for (let tries = 0; tries < 300 && (await photosStored(page)) !== count; tries++)
    await page.waitForTimeout(100);
  assert.equal(await photosStored(page), count);
}

test('a photo is added, played and backed up offline, within the security policy', async (context) => {
  const { site, profile, open, makePack } = await visit(context, 'allow');
  await (await open('#/')).waitForSelector('[data-offline="ready"]');
  site.close();
  const breaches: string[] = [];
  profile.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) breaches.push(message.text());
  });

  const { id } = await makePack();
  const game = await open(`#/play?player=Ann&pack=${id}`);
  await press(game, 'Give up');
  await press(game, 'Yes, give up');
  await game.waitForSelector('[data-square="30"] [style*="image%2Fjpeg"]');

  const records = await open('#/records');
  const [download] = await Promise.all([
    records.waitForEvent('download'),
    press(records, 'Export'),
  ]);
  assert.match(download.suggestedFilename(), /\.zip$/);
  assert.doesNotMatch(await records.evaluate(() => JSON.stringify(localStorage)), /secret-name/);
  assert.deepEqual(breaches, []);
});

test('with photos stored, the way to a first board neither opens them nor fetches their code', async (context) => {
  const { profile, open, makePack } = await visit(context);
  await (await makePack()).page.close();
  const seen: string[] = [];
  profile.on('request', (request) => seen.push(request.url()));
  profile.on('console', (message) => seen.push(message.text()));
  await profile.addInitScript(() => {
    indexedDB.open = new Proxy(indexedDB.open, {
      apply: (...call) => (console.info('IndexedDB'), Reflect.apply(...call)),
    });
  });
  const ofPhotos = () => seen.filter((one) => /IndexedDB|\/photos-/.test(one));

  const page = await open('#/');
  await page.getByText('My photos').waitFor();
  await page.evaluate(() => (location.hash = '#/play?player=Ann&player=Bob'));
  await page.waitForSelector('[data-phase="call"]');
  assert.deepEqual(ofPhotos(), []);

  await page.evaluate(() => (location.hash = '#/records'));
  await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  assert.ok(ofPhotos().includes('IndexedDB'), 'The watch on IndexedDB works.');
});

test('another tab leaves a deleted pack’s photo for Undo, until a reload takes Undo away', async (context) => {
  const { open, addPhoto, makePack } = await visit(context);
  const { page } = await makePack();
  const other = await open('#/workshop');
  await press(page, 'Delete this pack');
  await addPhoto(other);
  await press(other, 'Remove photo 1');
  await untilStored(other, 1);

  await page.reload();
  await untilStored(other, 0);
});

test('with no room in the browser’s storage, a photo is refused and none of it is kept', async (context) => {
  const { site, profile, open, addPhoto } = await visit(context);
  const page = await open('#/workshop');
  const session = await profile.newCDPSession(page);
  // Before any write, since Chromium remembers how much room it last found.
  const { origin } = new URL(site.url);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 200_000 });
  await addPhoto(page);
  await page.getByRole('alert').getByText('storage is full').waitFor();
  assert.equal(await photosStored(page), 0);
});
