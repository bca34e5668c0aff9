import { CheckerKit, checkPuzzle } from '../../src/app/puzzles/checker';
import { parseRebus, picturesOf } from '../../src/app/puzzles/notation';
import { spokenWords } from '../../src/app/puzzles/words';
import { LibraryPuzzle } from './puzzles';

export interface Problem {
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

const MAX_PICTURE_USE = 0.25;

/** Checks each puzzle, then what only the library as a whole can get wrong. */
export function auditLibrary(puzzles: readonly LibraryPuzzle[], kit: CheckerKit): Problem[] {
  const ids = new Set<string>();
  const answers = new Set<string>();
  const uses = new Map<string, number>();
  const limit = Math.floor(puzzles.length * MAX_PICTURE_USE);
  return puzzles.flatMap(({ id, answer, rebus, file, line }) => {
    const messages = checkPuzzle(answer, rebus, kit);
    const words = spokenWords(answer);
    for (const word of words.filter((spoken) => kit.dictionary(spoken).length === 0)) {
      messages.push(`“${word}” is not in the pronouncing dictionary.`);
    }
    if (ids.has(id)) messages.push(`Another puzzle has the id ${id}.`);
    if (answers.has(words.join(''))) messages.push('Another puzzle has this answer.');
    ids.add(id);
    answers.add(words.join(''));

    const parsed = parseRebus(rebus);
    for (const picture of new Set(parsed.ok ? picturesOf(parsed.rebus) : [])) {
      const count = (uses.get(picture) ?? 0) + 1;
      uses.set(picture, count);
      if (count === limit + 1) messages.push(`[${picture}] is in over a quarter of the puzzles.`);
    }
    return messages.map((message) => ({ file, line, message: `${answer}: ${message}` }));
  });
}
