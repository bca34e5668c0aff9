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
