import { CheckerKit, checkPuzzle } from '../../src/engine/rebus/checker';
import { parseRebus, picturesOf } from '../../src/engine/rebus/notation';
import { spokenWords } from '../../src/engine/rebus/words';
import { LibraryPuzzle } from './puzzles';

export interface Problem {
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

const MAX_PICTURE_USE = 0.25;

/** The game's checker guesses at a word it does not know; the library takes no such chance. */
export function auditPuzzle(answer: string, rebus: string, kit: CheckerKit): string[] {
  const unknown = spokenWords(answer).filter((word) => kit.dictionary(word).length === 0);
  return [
    ...checkPuzzle(answer, rebus, kit),
    ...unknown.map((word) => `“${word}” is not in the pronouncing dictionary.`),
  ];
}

/** Checks each puzzle, then what only the library as a whole can get wrong. */
export function auditLibrary(puzzles: readonly LibraryPuzzle[], kit: CheckerKit): Problem[] {
  const ids = new Set<string>();
  const answers = new Set<string>();
  const uses = new Map<string, number>();
  const limit = Math.floor(puzzles.length * MAX_PICTURE_USE);
  return puzzles.flatMap(({ id, answer, rebus, file, line }) => {
    const messages = auditPuzzle(answer, rebus, kit);
    const words = spokenWords(answer);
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
