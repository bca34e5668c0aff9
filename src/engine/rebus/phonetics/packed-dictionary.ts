import { Dictionary, dictionaryFrom } from './dictionary';

// The dictionary as the workshop downloads it, all in ASCII. After a header and a line that lists
// the sounds, each line is one word: how many letters it shares with the word before, its other
// letters, and its pronunciations with one character to a sound.

const HEADER = /^dictionary 1 (\d+)\n/;
const FIRST_CODE = '0'.charCodeAt(0);

const encode = (value: number): string => String.fromCharCode(FIRST_CODE + value);
const decode = (character: string): number => character.charCodeAt(0) - FIRST_CODE;

export function packDictionary(entries: Readonly<Record<string, string>>): string {
  const dictionary = dictionaryFrom(entries);
  const words = Object.keys(entries)
    .filter((word) => /^[a-z][a-z']*$/.test(word))
    .sort();
  const sounds = [...new Set(words.flatMap((word) => dictionary(word).flat()))];
  const lines = words.map((word, index) => {
    const before = words[index - 1] ?? '';
    const shared = [...word].findIndex((letter, at) => letter !== before[at]);
    const ways = dictionary(word).map((way) =>
      way.map((sound) => encode(sounds.indexOf(sound))).join(''),
    );
    return [encode(shared) + word.slice(shared), ...ways].join(' ');
  });
  const body = [sounds.join(' '), ...lines].join('\n');
  return `dictionary 1 ${body.length}\n${body}`;
}

/** The whole file's length, read from its start. A host that compresses reports another. */
export function packedLength(start: string): number | undefined {
  const header = HEADER.exec(start);
  return header ? header[0].length + Number(header[1]) : undefined;
}

export function unpackDictionary(text: string): Dictionary {
  if (packedLength(text) !== text.length) throw new Error('The dictionary is incomplete.');
  const lines = text.split('\n');
  const sounds = lines[1].split(' ');
  const entries = new Map<string, string>();
  let word = '';
  for (const line of lines.slice(2)) {
    const space = line.indexOf(' ');
    word = word.slice(0, decode(line)) + line.slice(1, space);
    entries.set(word, line.slice(space + 1));
  }
  return (wanted) =>
    (entries.get(wanted)?.split(' ') ?? []).map((way) =>
      [...way].map((code) => sounds[decode(code)]),
    );
}
