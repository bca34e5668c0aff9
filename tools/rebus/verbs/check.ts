import { createComposer } from '../../../src/engine/rebus/composer/create-composer';
import { auditLibrary } from '../../library/audit';
import { loadCheckerKit } from '../../library/kit';
import { loadPuzzles } from '../../library/puzzles';
import { checkFile } from '../check-file';
import { Verb } from '../verb';

export const check: Verb = {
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
