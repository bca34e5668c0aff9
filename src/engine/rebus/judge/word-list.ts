import { Pronunciation, readSounds } from '../phonetics/sounds';

/** What the judge knows of English: far less than the pronouncing dictionary. No word has an apostrophe. */
export interface WordList {
  /** A player who types one of these means it, so it is never taken for a misspelling. */
  readonly everyday: ReadonlySet<string>;
  /** The same words, in order. */
  readonly byInitial: ReadonlyMap<string, readonly string[]>;
  readonly homophones: ReadonlyMap<string, readonly string[]>;
  /** How a word is said, where its letters mislead. */
  readonly irregular: ReadonlyMap<string, Pronunciation>;
}

/** A word list as the site serves it. */
export interface WordFile {
  /** In order, each word as the count of letters shared with the last, then the rest: "0cat3s2r". */
  readonly everyday: string;
  /** Words that sound the same, as "sight/site". A word may be in several groups. */
  readonly homophones: readonly string[];
  /** In ARPAbet. */
  readonly irregular: Readonly<Record<string, string>>;
}

export function packWords(words: Iterable<string>): string {
  return [...words]
    .sort()
    .map((word, index, sorted) => {
      let shared = 0;
      while (shared < word.length && word[shared] === sorted[index - 1]?.[shared]) shared++;
      return shared + word.slice(shared);
    })
    .join('');
}

export function unpackWords(packed: string): Set<string> {
  const words = new Set<string>();
  let last = '';
  for (const [, shared, rest] of packed.matchAll(/(\d+)(\D+)/g))
    words.add((last = last.slice(0, Number(shared)) + rest));
  return words;
}

export function readWordFile(file: WordFile): WordList {
  const everyday = unpackWords(file.everyday);
  const byInitial = new Map<string, string[]>();
  for (const word of everyday) {
    if (!byInitial.has(word[0])) byInitial.set(word[0], []);
    byInitial.get(word[0])?.push(word);
  }
  const homophones = new Map<string, string[]>();
  for (const group of file.homophones.map((words) => words.split('/'))) {
    for (const word of group) homophones.set(word, [...(homophones.get(word) ?? []), ...group]);
  }
  const irregular = new Map(
    Object.entries(file.irregular).map(([word, sounds]) => [word, readSounds(sounds)]),
  );
  return { everyday, byInitial, homophones, irregular };
}
