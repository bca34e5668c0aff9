import { Prize } from '../../prize';
import { seededRandom } from '../../random';
import { Puzzle } from '../../rebus/puzzle';
import { Pack, PackPuzzle } from '../pack';

/** The library's drawings of presents, which stand for a pack's own prizes. */
const WRAPPED_GIFTS = 12;

export function playablePuzzles(pack: Pack): Puzzle[] {
  return pack.puzzles.map((puzzle) => playablePuzzle(puzzle, pack));
}

export function playablePuzzle(puzzle: PackPuzzle, { name }: Pack): Puzzle {
  return { ...puzzle, id: idOf(puzzle), category: puzzle.category || name, difficulty: 'medium' };
}

/** The same answer is the same puzzle, whichever pack brings it. */
export function idOf({ answer }: PackPuzzle): string {
  return `own-${seededRandom(answer)
    .below(2 ** 31)
    .toString(36)}`;
}

export function playablePrizes({ prizes }: Pack): Prize[] {
  return prizes.map((prize, index) => ({
    ...prize,
    id: `own-${prize.name}`,
    drawing: `gift-${(index % WRAPPED_GIFTS) + 1}`,
  }));
}
