import { photosOf, readRebus } from '../rebus/notation';
import { Pack } from './pack';

/** The ids of every photo that a pack uses, each once. */
export function photosIn({ puzzles, prizes }: Pick<Pack, 'puzzles' | 'prizes'>): string[] {
  const inPuzzles = puzzles.flatMap(({ rebus }) => (rebus ? photosOf(readRebus(rebus)) : []));
  return [...new Set([...inPuzzles, ...prizes.flatMap(({ photo }) => photo ?? [])])];
}
