import { loadPuzzles } from '../../library/puzzles';
import { Verb } from '../verb';

export const list: Verb = {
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
