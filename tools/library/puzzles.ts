import { readFileSync, readdirSync } from 'node:fs';
import { CatalogueEntry } from '../../src/engine/library/library-files';
import { DIFFICULTIES, Puzzle } from '../../src/engine/rebus/puzzle';
import { inProject } from './paths';

export interface LibraryPuzzle extends Puzzle, CatalogueEntry {
  readonly file: string;
  readonly line: number;
}

export const PUZZLE_FOLDER = 'library/puzzles';
const RETIRED_HEADING = '# Retired';
const LINE_FORMAT = 'id | easy, medium or hard | child or - | answer | rebus | other; wordings';

/** Each file is a category: its heading, one puzzle a line, then any retired ones. */
export function loadPuzzles(): LibraryPuzzle[] {
  return readdirSync(inProject(PUZZLE_FOLDER))
    .filter((name) => name.endsWith('.txt'))
    .flatMap((name) => {
      const file = `${PUZZLE_FOLDER}/${name}`;
      return readPuzzleFile(file, readFileSync(inProject(file), 'utf8'));
    })
    .sort((one, other) => Number(one.id) - Number(other.id));
}

export function loadDealtPuzzles(): LibraryPuzzle[] {
  return loadPuzzles().filter(({ retired }) => !retired);
}

export function readPuzzleFile(file: string, text: string): LibraryPuzzle[] {
  const [heading, ...lines] = text.split('\n').map((line) => line.trim());
  if (!heading.startsWith('# ')) throw new Error(`${file}:1: expected “# Category name”.`);
  const retiredAfter = lines.includes(RETIRED_HEADING) ? lines.indexOf(RETIRED_HEADING) : Infinity;
  return lines.flatMap((content, index) => {
    if (!content || index === retiredAfter) return [];
    const line = index + 2;
    const [id, level, audience, answer, rebus, others = '', excess] = content.split(/\s*\|\s*/);
    const difficulty = DIFFICULTIES.find((known) => known === level);
    const wellFormed = /^[1-9]\d*$/.test(id) && ['child', '-'].includes(audience) && !excess;
    if (!wellFormed || !difficulty || !answer || !rebus) {
      throw new Error(`${file}:${line}: expected “${LINE_FORMAT}”.`);
    }
    const accepted = others.split(/\s*;\s*/).filter(Boolean);
    const forChildren = audience === 'child';
    const category = heading.slice(2);
    const puzzle = { id, answer, rebus, category, difficulty, forChildren, accepted, file, line };
    return index > retiredAfter ? { ...puzzle, retired: true } : puzzle;
  });
}
