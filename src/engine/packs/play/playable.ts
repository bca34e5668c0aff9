import { Prize } from '../../prize';
import { seededRandom } from '../../random';
import { Puzzle } from '../../rebus/puzzle';
import { Pack } from '../pack';

/** The library's drawings of presents, which stand for a pack's own prizes. */
const WRAPPED_GIFTS = 12;

export function playablePuzzles({ name, puzzles }: Pack): Puzzle[] {
  return puzzles.map((puzzle) => ({
    ...puzzle,
    // The same answer is the same puzzle, whichever pack brings it.
    id: `own-${seededRandom(puzzle.answer)
      .below(2 ** 31)
      .toString(36)}`,
    category: puzzle.category || name,
    difficulty: 'medium',
  }));
}

export function playablePrizes({ prizes }: Pack): Prize[] {
  return prizes.map((prize, index) => ({
    ...prize,
    id: `own-${prize.name}`,
    drawing: `gift-${(index % WRAPPED_GIFTS) + 1}`,
  }));
}
