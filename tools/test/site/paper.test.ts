// The sheets as Chromium prints them. A page too many means that something has spilled over.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { Browser } from 'playwright-core';
import { range } from '../../../src/engine/numbers';
import { Pack } from '../../../src/engine/packs/pack';
import { ANIMALS, listOfPairs } from '../../../src/testing/homework';
import { launchChromium } from '../../browser/chromium';
import { inFreshPage, withStored } from '../../browser/fresh-page';
import { Site, serveSite } from '../../browser/site';

const MEANINGS = [
  'short',
  'The process by which green plants use sunlight to make their food. '.repeat(3),
  '绿色植物利用阳光把二氧化碳和水变成养分，'.repeat(10),
  'مجموعة من الأوراق المطبوعة نقرأ فيها القصص والدروس. '.repeat(4),
];
const listOf = (count: number, meaning: (at: number) => string, name = 'Week 3') =>
  listOfPairs(
    name,
    Object.fromEntries(
      range(count).map((at) => [`word ${at}`, `${at} ${meaning(at)}`.slice(0, 200)]),
    ),
  );

let site: Site;
let browser: Browser;
before(async () => {
  [site, browser] = [await serveSite(), await launchChromium()];
});
after(async () => {
  await browser.close();
  site.close();
});

/** The pages that it takes on A4 and on US Letter, and the sheets that the screen shows. */
function printed(pack: Pack, query: string) {
  const stored = withStored(site.url, { packs: [{ id: 'a', ...pack }] });
  return inFreshPage(browser, stored, async (page) => {
    await page.goto(`${site.url}#/workshop/worksheet?pack=a&${query}`);
    await page.waitForSelector('section');
    const pagesOn = async (format: string) =>
      (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)?.length;
    const pages = [await pagesOn('A4'), await pagesOn('Letter')];
    return { pages, sheets: await page.locator('section').count() };
  });
}

test('a short list is matched on one page, with its key on another', async () => {
  assert.deepEqual((await printed(ANIMALS, 'sheet=matching')).pages, [2, 2]);
});

test('twenty short pairs are matched on one page, even under the longest title', async () => {
  const pack = listOf(20, () => 'short', 'Words for the week '.repeat(4).slice(0, 60));
  assert.deepEqual((await printed(pack, 'sheet=matching')).pages, [2, 2]);
});

test('no matching page of long meanings in three scripts spills onto another', async () => {
  const { pages, sheets } = await printed(
    listOf(60, (at) => MEANINGS[at % 4]),
    'sheet=matching',
  );
  assert.deepEqual(pages, [sheets, sheets]);
});

test('the cards of 200 pairs take 34 pages', async () => {
  const pack = listOf(200, (at) => MEANINGS[at % 4]);
  assert.deepEqual((await printed(pack, 'sheet=cards')).pages, [34, 34]);
});

test('six rebuses and their word bank fit on one page', async () => {
  const puzzles = range(6).map((at) => ({
    answer: `Carpet ${at}`,
    rebus: `[car]+[pot] ${at}`,
    category: '',
    accepted: [],
  }));
  assert.deepEqual((await printed({ ...ANIMALS, puzzles }, 'bank=1')).pages, [2, 2]);
});
