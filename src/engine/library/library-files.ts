// The files that the build generates from `library/`.

export const ROSTER_FILE = 'roster.json';
export const CATALOGUE_FILE = 'catalogue.json';

export function puzzleFile(id: string): string {
  return `puzzles/${id}.json`;
}

export function pictureFile(word: string): string {
  return `pictures/${word}.svg`;
}

export function pictureAddress(word: string): string {
  return `library/${pictureFile(word)}`;
}

declare global {
  /** Global, because the head start and the app are separate scripts, each with a copy of this file. */
  var fetchedAhead: Map<string, Promise<string>> | undefined;
}

const fetchedAhead = (globalThis.fetchedAhead ??= new Map<string, Promise<string>>());

export async function fetchLibraryFile(path: string): Promise<string> {
  const ahead = fetchedAhead.get(path);
  if (ahead) return ahead;
  const response = await fetch(`library/${path}`);
  if (!response.ok) throw new Error(`${response.status}`);
  return response.text();
}

/** Fetches a file now and holds it for whoever asks later. A failure is not held. */
export function fetchAhead(path: string): Promise<string> {
  const text = fetchLibraryFile(path);
  fetchedAhead.set(path, text);
  text.catch(() => fetchedAhead.delete(path));
  return text;
}

export function isFetchedAhead(path: string): boolean {
  return fetchedAhead.has(path);
}
