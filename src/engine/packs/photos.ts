import { hasPhoto, photosBehind } from '../rebus/notation';
import { Pack } from './pack';

/** What a link can carry of it. An entry whose photo goes stays only if it has a meaning. */
export function withoutPhotos(pack: Pack): Pack {
  const puzzles = pack.puzzles
    .map((puzzle) => (hasPhoto(puzzle.rebus) ? { ...puzzle, rebus: '' } : puzzle))
    .filter(({ rebus, hint }) => rebus || hint);
  return { ...pack, puzzles, prizes: pack.prizes.map(({ name, cents }) => ({ name, cents })) };
}

/** The ids of every photo that a pack uses, each once. */
export function photosIn({ puzzles, prizes }: Pick<Pack, 'puzzles' | 'prizes'>): string[] {
  const inPuzzles = puzzles.flatMap(({ rebus }) => photosBehind(rebus));
  return [...new Set([...inPuzzles, ...prizes.flatMap(({ photo }) => photo ?? [])])];
}

const MAYBE_AN_ID = /(?<=[@"])[0-9a-z]{16}\b/gi;

/** Whatever may be a photo's id in some JSON, even if that is damaged or from a newer version. */
export function photosNamedIn(json: string): string[] {
  return [...new Set(json.match(MAYBE_AN_ID)?.map((id) => id.toLowerCase()))];
}

export function withPhotosRenamed(json: string, newIds: ReadonlyMap<string, string>): string {
  return json.replace(MAYBE_AN_ID, (id) => newIds.get(id.toLowerCase()) ?? id);
}
