import { range } from '../numbers';
import { seededRandom } from '../random';
import { LibraryContents } from './library-files';

/**
 * The ids to try, in turn, for a game of a seeded series. The first that is dealt is its puzzle.
 * A seed shuffles only the first release's ids, so a link keeps its puzzles as the library grows.
 * Later ids stand in for retired ones, and follow when the series has been through them all.
 */
export function seededIds(
  { firstIds, lastId }: LibraryContents,
  seed: string,
  game: number,
  except?: string,
): string[] {
  const firstLater = Number(firstIds.at(-1)) + 1;
  const shuffled = (ids: readonly string[], name: string): string[] =>
    seededRandom(name, seed).shuffle(ids.filter((id) => id !== except));
  const first = shuffled(firstIds, 'puzzles');
  const later = shuffled(
    range(lastId + 1 - firstLater).map((place) => `${firstLater + place}`),
    'later puzzles',
  );
  const from = (ids: readonly string[]): string[] =>
    ids.map((_, place) => ids[(game + place) % ids.length]);
  return [...first.slice(game, game + 1), ...from(later), ...from(first)];
}
