// Homework from a teacher to two pupils and back, each in a browser of their own, on a static host.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { BrowserContextOptions, Page } from 'playwright-core';
import { SETTINGS } from '../../../src/app/data/settings';
import { ANIMALS } from '../../../src/testing/homework';
import { launchChromium } from '../../browser/chromium';
import { freshProfile, withStored } from '../../browser/fresh-page';
import { serveSite } from '../../browser/site';
import { HANDSET, accessibilityFaults, button } from './browser-party';

/** Milliseconds after which a press at the same place is no double click. */
const A_LOOK = 500;

const savedShow = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage['concentration.games']).data[0]);
const linkOn = (page: Page) => page.getByRole('textbox', { name: 'The link' }).inputValue();
const rowsOn = async (page: Page) =>
  (await page.locator('tbody tr').allInnerTexts()).map((row) =>
    row.replaceAll('\u00a0', ' ').split('\t').slice(0, 4).join('|'),
  );

async function press(page: Page, name: string) {
  await sleep(A_LOOK);
  await button(page, name).click();
}

async function turn(page: Page, ...texts: string[]) {
  const { deal } = await savedShow(page);
  for (const text of texts) {
    const square =
      1 + deal.squares.findIndex(({ card }: { card?: { text: string } }) => card?.text === text);
    await page.locator(`[data-phase="call"] [data-square="${square}"][data-face="number"]`).click();
  }
}

test('homework goes out as a link, and its results gather in one report', async (context) => {
  const [site, browser] = [await serveSite(), await launchChromium()];
  context.after(async () => {
    await browser.close();
    site.close();
  });
  const [errors, requests] = [[] as string[], [] as string[]];
  async function device(options: BrowserContextOptions, stored = {}) {
    const settings = { ...SETTINGS.initial, pace: 'quick', sound: false };
    const profile = await freshProfile(browser, {
      reducedMotion: 'reduce',
      ...withStored(site.url, { settings, ...stored }),
      ...options,
    });
    profile.setDefaultTimeout(60_000);
    profile.on('weberror', (error) => errors.push(error.error().message));
    profile.on('request', (request) => requests.push(`${request.url()} ${request.postData()}`));
    return profile.newPage();
  }

  const home = await device({}, { packs: [{ id: 'a', ...ANIMALS }] });
  await home.goto(`${site.url}#/workshop/pack?id=a`);
  await press(home, 'Share');
  await home.getByRole('radio', { name: 'Homework' }).check();
  await home.getByRole('link', { name: 'Homework results' }).last().waitFor();
  await home.getByText('Each pupil plays alone').waitFor();
  const set = await linkOn(home);

  async function begin(name: string) {
    const pupil = await device(HANDSET);
    await pupil.goto(set);
    await pupil.getByRole('textbox', { name: 'Your name' }).fill(name);
    assert.deepEqual(await accessibilityFaults(pupil), []);
    await press(pupil, 'Start');
    await pupil.waitForSelector('[data-phase="call"]');
    return pupil;
  }
  async function handIn(pupil: Page) {
    await press(pupil, 'Send your result');
    return linkOn(pupil);
  }

  // The first miss is blind. In the second, “cat” has been seen.
  const ann = await begin('Ann');
  await turn(ann, 'pez', 'cat', 'perro', 'cat');
  for (const { answer, hint } of ANIMALS.puzzles) await turn(ann, answer, hint!);
  const answer = ann.getByRole('textbox', { name: 'Your answer' });
  await ann.waitForSelector('[data-phase="final"]');
  if (!(await answer.isVisible())) await press(ann, 'Solve');
  await answer.fill((await savedShow(ann)).puzzle.answer);
  await answer.press('Enter');
  await ann.waitForSelector('[data-outcome="won"]');
  await sleep(A_LOOK);
  await ann.locator('[data-next]').click();
  const anns = await handIn(ann);
  await ann.reload();
  assert.equal(await handIn(ann), anns);
  await ann.goto(anns);
  await ann.getByText('This is your own result.').waitFor();

  const layla = await begin('ليلى');
  await turn(layla, 'pez', 'dog', 'gato', 'dog', 'pez', 'fish');
  await press(layla, 'Finish now');
  const laylas = await handIn(layla);

  const school = await device({});
  await school.goto(anns);
  await school.getByRole('link', { name: 'Open the report' }).click();
  await school.getByRole('textbox').fill(`Ann again: ${anns}\nHere is mine, ${laylas}.`);
  await press(school, 'Add results');
  await school.getByText('Added 1 result. 1 was here already').waitFor();
  await school.reload();
  await school.waitForSelector('table');
  assert.deepEqual(await rowsOn(school), ['Ann|4 of 4|2|1', 'ليلى|1 of 4|2|1']);
  assert.match(await school.locator('app-confusions').innerText(), /perro.*gato.*2 times/s);
  assert.deepEqual(await accessibilityFaults(school), []);

  const downloading = school.waitForEvent('download');
  await press(school, 'Download CSV');
  const csv = await readFile(await (await downloading).path(), 'utf8');
  assert.match(csv, /\r\nAnn,1,4,4,2,1,perro \/ gato \(1\),Animals,/);

  const code = anns.split('r=')[1];
  assert.deepEqual(
    requests.filter((request) => request.includes(code)),
    [],
  );
  assert.deepEqual(errors, []);
});
