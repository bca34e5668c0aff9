// What the scale benchmark needs of photos.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BrowserContext } from 'playwright-core';
import { range } from '../../src/engine/numbers';
import { LIMITS } from '../../src/engine/packs/pack';
import { photoRebus } from '../../src/engine/rebus/notation';
import { speckledJpeg } from '../browser/camera';
import { inFreshPage } from '../browser/fresh-page';
import { Start } from './cold-start';
import { Figure } from './figures';
import { longestTaskDuring } from './long-tasks';
import { Rig } from './rig';

const CAMERA = { width: 8000, height: 6000 };
const ADDITIONS = 3;
const LONGEST_TASK = 200;

/** The same start, in a browser that has a pack with as many photos as it can hold. */
export async function withPhotosStored({ browser }: Rig, start: Start): Promise<Start> {
  const ids = range(LIMITS.photos).map((count) => `${count}`.padStart(16, '0'));
  const puzzles = ids.map((id) => ({
    answer: id,
    rebus: photoRebus(id),
    category: '',
    accepted: [],
  }));
  const jpeg = (await speckledJpeg(browser, 1500, 1350)).toString('base64');
  return {
    ...start,
    stored: { packs: [{ id: 'a', name: 'Photos', puzzles, prizes: [] }], 'photo-holds': [] },
    prepare: (profile) => storePhotos(profile, start.url(1), ids, jpeg),
  };
}

/** From an empty page at the site's origin, so that nothing of the site is cached. */
async function storePhotos(
  profile: BrowserContext,
  url: string,
  ids: string[],
  base64: string,
): Promise<void> {
  const page = await profile.newPage();
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html' }));
  await page.goto(url);
  await page.evaluate(
    async (given) => {
      const jpeg = Uint8Array.from(atob(given.base64), (letter) => letter.charCodeAt(0));
      const record = { version: 1, jpeg, small: given.base64.slice(0, 80_000), description: '' };
      const opening = indexedDB.open('concentration.photos', 1);
      opening.onupgradeneeded = (): void => {
        for (const name of ['photos', 'uncropped']) {
          const store = opening.result.createObjectStore(name);
          for (const id of given.ids) store.add(record, id);
        }
      };
      await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    },
    { ids, base64 },
  );
  await page.close();
}

export async function addingALargePhoto({ browser, game }: Rig): Promise<Figure> {
  // Playwright unpacks a file that is given as bytes on the page's main thread.
  const folder = mkdtempSync(join(tmpdir(), 'concentration-photo-'));
  const file = join(folder, 'photo.jpg');
  const tasks: number[] = [];
  try {
    writeFileSync(file, await speckledJpeg(browser, CAMERA.width, CAMERA.height));
    while (tasks.length < ADDITIONS) {
      const task = await inFreshPage(browser, {}, async (page) => {
        await page.goto(`${game}#/workshop`);
        const picker = page.getByLabel('Add photos');
        await picker.waitFor();
        return longestTaskDuring(page, async () => {
          await picker.setInputFiles(file);
          await page.locator('app-thumbnail img').waitFor({ timeout: 120_000 });
        });
      });
      tasks.push(task);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return {
    name: `Longest main-thread task while adding a photo of ${(CAMERA.width * CAMERA.height) / 1e6} megapixels`,
    measured: `${tasks.map((task) => task || 'under 50').join(', ')} ms`,
    target: `at most ${LONGEST_TASK} ms`,
    met: Math.max(...tasks) <= LONGEST_TASK,
  };
}
