import { writeFileSync } from 'node:fs';
import { checkPuzzle } from '../../src/app/puzzles/checker';
import { isRightAnswer } from '../../src/app/puzzles/judge/judge';
import { findNearWords } from '../../src/app/puzzles/judge/near-words';
import { createComposer } from '../../src/app/workshop/composer/create-composer';
import { auditLibrary } from '../library/audit';
import { loadCheckerKit } from '../library/kit';
import { loadLexicon } from '../library/lexicon';
import { loadPuzzles } from '../library/puzzles';
import { checkFile } from './check-file';
import { compose } from './compose-verb';
import { daily } from './daily-verb';
import { contactSheet } from './sheet';
import { Verb } from './verb';

const list: Verb = {
  takes: '',
  does: 'Lists the built-in puzzles.',
  count: [0, 0],
  run() {
    const data = loadPuzzles().map(({ id, answer, rebus, category, difficulty }) => ({
      id,
      answer,
      rebus,
      category,
      difficulty,
    }));
    return { data, lines: data.map((puzzle) => Object.values(puzzle).join(' | ')) };
  },
};

const check: Verb = {
  takes: '[FILE]',
  does: 'Checks the built-in puzzles, or reads a pack as the workshop does.',
  count: [0, 1],
  run([file]) {
    if (file !== undefined) {
      const composer = createComposer(loadCheckerKit());
      return checkFile(file, (phrase) => composer.compose(phrase));
    }
    const library = loadPuzzles();
    const problems = auditLibrary(library, loadCheckerKit());
    const puzzles = library.map(({ answer, rebus, category }) => ({ answer, rebus, category }));
    return {
      data: { puzzles, problems },
      lines: [
        ...problems.map(({ file, line, message }) => `${file}:${line}: ${message}`),
        `Puzzles checked: ${puzzles.length}. Problems: ${problems.length}.`,
      ],
      failed: problems.length > 0,
    };
  },
};

const tryOut: Verb = {
  takes: 'ANSWER REBUS',
  does: 'Checks one puzzle before you add it.',
  count: [2, 2],
  run([answer, rebus]) {
    const problems = checkPuzzle(answer, rebus, loadCheckerKit());
    const failed = problems.length > 0;
    return { data: { problems }, lines: failed ? problems : ['It passes.'], failed };
  },
};

const sheet: Verb = {
  takes: 'OUT.html [--only ID,ID] [--two-tone] [--blind]',
  does: 'Draws the puzzles under the board’s grid.',
  count: [1, 1],
  run([file], flags) {
    const library = loadPuzzles();
    const puzzles =
      flags.only?.split(',').map((id) => {
        const puzzle = library.find((candidate) => candidate.id === id.trim());
        if (!puzzle) throw new Error(`No puzzle has the id “${id}”.`);
        return puzzle;
      }) ?? library;
    const options = { twoTone: flags['two-tone'] ?? false, blind: flags.blind ?? false };
    writeFileSync(file, contactSheet(puzzles, options));
    return { data: { file, puzzles: puzzles.length }, lines: [`Wrote ${file}.`] };
  },
};

const judge: Verb = {
  takes: 'ANSWER GUESS',
  does: 'Exits 0 for a right guess, 1 for a wrong one.',
  count: [2, 2],
  run([answer, guess]) {
    const accepted = loadPuzzles().find((puzzle) => puzzle.answer === answer)?.accepted ?? [];
    const nearWords = findNearWords([answer, ...accepted], loadLexicon());
    const right = isRightAnswer({ answer, accepted, nearWords }, guess);
    return { data: { right }, lines: [right ? 'Right.' : 'Wrong.'], failed: !right };
  },
};

export const VERBS: ReadonlyMap<string, Verb> = new Map(
  Object.entries({ list, check, try: tryOut, sheet, judge, compose, daily }),
);
