import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GameRecord } from '../../src/engine/show/record';
import { range } from '../../src/engine/numbers';
import { LIMITS } from '../../src/engine/packs/pack';
import { seededRandom } from '../../src/engine/random';
import { puzzleFiles } from '../assets/library-files';
import { inFreshPage } from '../browser/fresh-page';
import { SITE, inProject } from '../library/paths';
import { loadPuzzles } from '../library/puzzles';
import { Start, coldStarts } from './cold-start';
import { Figure, besideFloor } from './figures';
import { longestTaskDuring } from './long-tasks';
import { addingALargePhoto, withPhotosStored } from './photos';
import { GAME_LINK, PLAYABLE, Rig } from './rig';

const LOGGED = 5000;
const ROWS = 2000;
const IMPORTS = 3;

export async function scale(rig: Rig): Promise<Figure[]> {
  const start = async (times: number): Promise<Start> => {
    const site = await rig.serve(SITE, (copy) => growLibrary(copy, times));
    return { url: (seed) => `${site}${GAME_LINK}&seed=${seed}`, ready: PLAYABLE };
  };
  const plain = await start(1);
  const [samples, tenfold, logged, withPhotos] = await coldStarts(rig.browser, [
    plain,
    await start(10),
    { ...plain, stored: { log: range(LOGGED).map(loggedGame) } },
    await withPhotosStored(rig, plain),
  ]);
  const usual = { name: 'usual', samples };
  const tasks: number[] = [];
  while (tasks.length < IMPORTS) tasks.push(await longestImportTask(rig));
  return [
    besideFloor('Start-up with 10× the library', tenfold, usual, 1.1),
    besideFloor(`Start-up with ${LOGGED} recorded games`, logged, usual, 1.1),
    besideFloor(`Start-up with ${LIMITS.photos} photos stored`, withPhotos, usual, 1.1),
    {
      name: `Longest main-thread task while importing ${ROWS} rows`,
      measured: `${tasks.map((task) => task || 'under 50').join(', ')} ms`,
    },
    await addingALargePhoto(rig),
  ];
}

/** Every id gets the same puzzle, so that only their number differs. */
function growLibrary(site: string, times: number): void {
  const puzzles = loadPuzzles();
  const { answer, rebus, accepted } = puzzles[0];
  const random = seededRandom('budget');
  const grown = range(puzzles.length * times).map((id) => ({
    ...random.pick(puzzles),
    id: `${id}`,
    answer,
    rebus,
    accepted,
  }));
  for (const [path, content] of Object.entries(puzzleFiles(grown)))
    writeFileSync(join(site, 'library', path), JSON.stringify(content));
}

function loggedGame(index: number): GameRecord {
  const winner = index % 2 ? 1 : 0;
  return {
    id: `${index}`,
    at: Date.UTC(2025, 0, 1, index),
    players: ['Ann', 'Bob'].map((name, seat) => ({ name, cents: seat === winner ? 2450_00 : 0 })),
    winner,
    puzzle: `${index % 200}`,
    turns: index % 20,
    closed: 2 * (index % 14),
    hints: 0,
  };
}

/** Different phrases of four words, with no rebus, so that each must be composed. */
function pastedRows(): string {
  const words =
    readFileSync(inProject('tools/bench/phrases.txt'), 'utf8').match(/\b[a-z]{3,}\b/gi) ?? [];
  const random = seededRandom('rows');
  const rows = new Set<string>();
  while (rows.size < ROWS)
    rows.add(
      range(4)
        .map(() => random.pick(words).toLowerCase())
        .join(' '),
    );
  return [...rows].join('\n');
}

function longestImportTask({ browser, game }: Rig): Promise<number> {
  return inFreshPage(browser, {}, async (page) => {
    await page.goto(`${game}#/workshop/packs`);
    await page.getByLabel('Paste phrases').evaluate((box: HTMLTextAreaElement, rows) => {
      box.value = rows;
    }, pastedRows());
    return longestTaskDuring(page, async () => {
      await page.getByRole('button', { name: 'Import the list' }).click();
      await page.getByRole('button', { name: `Save ${ROWS} puzzles` }).click();
      const outcome = await page
        .locator('app-importer > [role="status"]:not(:empty)')
        .textContent({ timeout: 600_000 });
      if (Number(outcome?.replace(/\D/g, '')) !== ROWS)
        throw new Error(`The import did not take all ${ROWS} rows: ${outcome}`);
    });
  });
}
