import { Pronunciation, readSounds } from './sounds';

/** Every pronunciation of a word, the usual one first; none if the word is unknown. */
export type Dictionary = (word: string) => readonly Pronunciation[];

/** `entries` is keyed as the CMU dictionary is: "read", "read(2)", … */
export function dictionaryFrom(entries: Readonly<Record<string, string>>): Dictionary {
  return (word) => {
    const found: Pronunciation[] = [];
    for (let key = word; Object.hasOwn(entries, key); key = `${word}(${found.length + 1})`) {
      found.push(readSounds(entries[key].replace(/ #.*/, '')));
    }
    return found;
  };
}

// The file that the workshop downloads is its own length, on a line, then the entries as JSON.

export function writeDictionaryFile(entries: Readonly<Record<string, string>>): string {
  const json = JSON.stringify(entries);
  return `${json.length}\n${json}`;
}

/** The whole file's length, read from its start. A host that compresses reports another. */
export function dictionaryFileLength(start: string): number | undefined {
  const header = /^(\d+)\n/.exec(start);
  return header ? header[0].length + Number(header[1]) : undefined;
}

export function readDictionaryFile(text: string): Dictionary {
  if (dictionaryFileLength(text) !== text.length) throw new Error('The dictionary is incomplete.');
  return dictionaryFrom(JSON.parse(text.slice(text.indexOf('\n'))) as Record<string, string>);
}
