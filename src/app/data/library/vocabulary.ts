import { LibraryService } from './library.service';

/** The words that the library has pictures of. */
export function loadVocabulary(library: LibraryService): Promise<ReadonlySet<string>> {
  const read = (text: string): Set<string> => new Set(JSON.parse(text) as string[]);
  return library.keep('vocabulary.json', read, 'The pictures');
}
