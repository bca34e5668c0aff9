// A name that is too long for its place is cut so that it still differs from those beside it.
import { isolated } from './wording';

/** However little room there is, so many of a name's first letters show, and of each later part's. */
const ALWAYS_SHOWN = { ofName: 7, ofPart: 4 };

/**
 * The name in parts, with a new one wherever it parts from another that starts alike. Each part may
 * lose its end: “The Mighty Owls of Room ” and “4”.
 */
export function tellingParts(name: string, among: readonly string[]): string[] {
  const letters = [...name];
  const starts = among.flatMap((other) => {
    const theirs = [...other];
    const differs = letters.findIndex((letter, place) => letter !== theirs[place]);
    if (differs < ALWAYS_SHOWN.ofName) return [];
    const word = letters.lastIndexOf(' ', differs - 1) + 1;
    return differs - word < ALWAYS_SHOWN.ofPart ? word : differs;
  });
  return [...new Set([0, ...starts])]
    .sort((one, other) => one - other)
    .map((start, index, all) => letters.slice(start, all[index + 1]).join(''));
}

/** In about `room` letters, and ready to stand in a sentence: “The Mighty… 4”. */
export function shortName(name: string, among: readonly string[], room: number): string {
  if ([...name].length <= room) return isolated(name);
  const short = tellingParts(name, among).reduceRight((rest, part, before) => {
    const share = Math.floor((room - [...rest].length) / (before + 1));
    const least = before ? ALWAYS_SHOWN.ofPart : ALWAYS_SHOWN.ofName;
    return cutShort(part, least, Math.max(least + 1, share)) + rest;
  }, '');
  return isolated(short);
}

/** Between words, unless fewer than `least` letters would be left. */
function cutShort(part: string, least: number, room: number): string {
  const letters = [...part];
  if (letters.length <= room) return part;
  const toWord = letters
    .slice(0, room)
    .join('')
    .replace(/[\s,&+/]+\S*$/, '');
  const { length } = [...toWord];
  const kept = length >= least && length < room ? toWord : letters.slice(0, room - 1).join('');
  return `${kept.trimEnd()}…${part.endsWith(' ') ? ' ' : ''}`;
}
