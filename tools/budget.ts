import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { packCatalogue } from '../src/engine/library/catalogue';
import { CATALOGUE_FILE, pictureFile, puzzleFile } from '../src/engine/library/library-files';
import { picturesOf, readRebus } from '../src/engine/rebus/notation';
import { sum } from '../src/engine/numbers';
import { grownCatalogue } from './library/grown';
import { SITE } from './library/paths';
import { loadPuzzles } from './library/puzzles';

export const FIRST_BOARD_BUDGET = 120_000;

const gzipped = (path: string): number => gzipSync(readFileSync(join(SITE, path))).length;

/**
 * Holds everything fetched up to the first playable board within the budget, in the worst case: the
 * heavier look, the heaviest puzzle, and a catalogue ten times as long. Only a choice of puzzles
 * needs the catalogue.
 */
export function checkBudget(): boolean {
  const page = readFileSync(join(SITE, 'index.html'), 'utf8');
  const linked = [...page.matchAll(/(?:src|href)="([^"]+\.\w+)"/g)].map(([, path]) => path);
  const font = (name: string): number =>
    sum(
      readdirSync(join(SITE, 'media'))
        .filter((file) => file.startsWith(`${name}-`))
        .map((file) => gzipped(`media/${file}`)),
    );
  const shell =
    sum([...new Set(['index.html', ...linked])].map(gzipped)) +
    font('text') +
    Math.max(font('classic-stage'), font('syndicated-stage'));

  const puzzles = loadPuzzles();
  const heaviest = Math.max(
    ...puzzles.map(({ id, rebus }) => {
      const pictures = [...new Set(picturesOf(readRebus(rebus)))];
      const files = [puzzleFile(id), ...pictures.map(pictureFile)];
      return sum(files.map((file) => gzipped(`library/${file}`)));
    }),
  );
  const tenfold = JSON.stringify(packCatalogue(grownCatalogue(puzzles, 10)));
  const today = shell + heaviest + gzipped(`library/${CATALOGUE_FILE}`);
  const grown = shell + heaviest + gzipSync(tenfold).length;

  const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
  const within = grown <= FIRST_BOARD_BUDGET;
  console.log(
    `First board, gzipped, at worst: ${kB(today)}; with ten times the library: ${kB(grown)}. ` +
      `${within ? 'Within' : 'OVER'} the budget of ${kB(FIRST_BOARD_BUDGET)}.`,
  );
  return within;
}
