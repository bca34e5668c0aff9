import { Prize } from '../../prize';
import { seededRandom } from '../../random';
import { withoutArticle } from '../../rebus/judge/written-forms';
import { isMostlyLatin } from '../../rebus/letters';
import { Puzzle } from '../../rebus/puzzle';
import { plainWords } from '../../rebus/words';
import { Pack, PackPuzzle, languageOf } from '../pack';

/** The library's drawings of presents, which stand for a pack's own prizes. */
const WRAPPED_GIFTS = 12;
const NO_CATEGORY = 'Mystery';

/** Those that can go behind a wall, having a rebus or a photo. */
export function drawnPuzzles({ puzzles }: Pick<Pack, 'puzzles'>): PackPuzzle[] {
  return puzzles.filter(({ rebus }) => rebus);
}

export function playablePuzzles(pack: Pack): Puzzle[] {
  return drawnPuzzles(pack).map((puzzle) => playablePuzzle(puzzle, pack));
}

export function playablePuzzle(puzzle: PackPuzzle, pack: Pack): Puzzle {
  const category = [puzzle.category, pack.name].find((one) => one && !givesAway(one, puzzle));
  return {
    ...puzzle,
    id: idOf(puzzle),
    category: category ?? NO_CATEGORY,
    difficulty: 'medium',
    ...languageOf(pack),
  };
}

/** The category is shown from the start, and a pack is often named after one of its answers. */
export function givesAway(
  category: string,
  { answer, accepted }: Pick<PackPuzzle, 'answer' | 'accepted'>,
): boolean {
  const spaced = (text: string): string => ` ${plainWords(text).join(' ')} `;
  // Other scripts join words together, or join an article or a particle on.
  const sought = (wording: string): string =>
    isMostlyLatin(wording) ? spaced(wording) : spaced(wording).trim();
  return [answer, ...accepted].some((wording) => spaced(category).includes(sought(wording)));
}

/** The same answer is the same puzzle, whichever pack brings it. */
export function idOf({ answer }: PackPuzzle): string {
  return `own-${seededRandom(answer)
    .below(2 ** 31)
    .toString(36)}`;
}

export function playablePrizes({ prizes }: Pack): Prize[] {
  return prizes.map(({ photo, ...prize }, index) => ({
    ...prize,
    id: `own-${prize.name}`,
    drawing: photo ? `@${photo}` : `gift-${(index % WRAPPED_GIFTS) + 1}`,
  }));
}

/**
 * Tells the judge what sets a pack's look-alike answers apart from this one, so that "meiosis" is not
 * taken for a misspelling of "mitosis" in a pack that has both.
 */
export function withNearWords(puzzle: Puzzle, pack: readonly Pick<Puzzle, 'answer'>[]): Puzzle {
  const bare = (text: string): string => withoutArticle(text.toLowerCase(), puzzle.language ?? '');
  const answer = bare(puzzle.answer);
  const near = new Set(pack.map((other) => differenceFrom(answer, bare(other.answer))));
  near.delete('');
  return near.size ? { ...puzzle, nearWords: [...near] } : puzzle;
}

/** The whole words of `other` that differ. Empty unless half of it is the same, at its two ends. */
function differenceFrom(answer: string, other: string): string {
  const shorter = Math.min(answer.length, other.length);
  let [start, end] = [0, 0];
  while (start < shorter && answer[start] === other[start]) start++;
  while (start + end < shorter && answer.at(-1 - end) === other.at(-1 - end)) end++;
  if (answer === other || 2 * (start + end) < Math.max(answer.length, other.length)) return '';
  const from = other.slice(0, start).lastIndexOf(' ') + 1;
  return other.slice(from, `${other} `.indexOf(' ', other.length - end));
}
