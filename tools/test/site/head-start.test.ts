import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchChromium } from '../../browser/chromium';
import { inFreshPage } from '../../browser/fresh-page';
import { serveSite } from '../../browser/site';

const site = await serveSite();
const browser = await launchChromium();
after(async () => {
  await browser.close();
  site.close();
});

const BOARD = '[data-phase="call"]';
const isPicture = (message: { url(): string }) => message.url().includes('/library/pictures/');

for (const query of ['', '&seed=42', '&puzzle=66']) {
  test(`the first board of ?player=Ann${query} needs nothing once the app's script is in`, () =>
    inFreshPage(browser, {}, async (page) => {
      const late: string[] = [];
      await page.route('**/main-*.js', async (route) => {
        await pictureAsked;
        await page.evaluate(() => Promise.all(globalThis.fetchedAhead!.values()));
        page.on('request', (request) => late.push(request.url()));
        await route.continue();
      });
      const pictureAsked = page.waitForRequest(isPicture);
      await page.goto(`${site.url}#/play?player=Ann${query}`);
      await page.waitForSelector(BOARD);
      assert.deepEqual(
        late.filter((url) => url.includes('/library/')),
        [],
      );
    }));
}

test('the daily page fetches its own puzzle and no other', () =>
  inFreshPage(browser, {}, async (page) => {
    const asked: string[] = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.goto(`${site.url}#/daily`);
    await page.waitForSelector(BOARD);
    assert.equal(asked.filter((url) => url.includes('/library/puzzles/')).length, 1);
  }));

test('a file that the head start could not fetch is asked for again', () =>
  inFreshPage(browser, {}, async (page) => {
    await page.route('**/library/puzzles/*', (route) => route.abort(), { times: 1 });
    const failed = page.waitForEvent('requestfailed');
    await page.goto(`${site.url}#/?puzzle=66`);
    await failed;
    await page.goto(`${site.url}#/play?player=Ann&puzzle=66`);
    await page.waitForSelector(BOARD);
    assert.equal(await page.locator('[data-square]').count(), 30);
  }));
