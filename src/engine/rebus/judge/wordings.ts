import { isRomanNumeral, romanValue } from '../roman-numerals';
import { plainWords, readings } from '../words';

const MAX_WAYS = 64;
/** After one of these, "I" is the speaker. */
const BEFORE_THE_PRONOUN = 'and or am was do did can may will as than not said'.split(' ');

/** An author's answer as written, without each (optional part), and with either of "sack/hay". */
export function wordingsOf(answer: string): string[] {
  const parts = answer.split(/(\([^()]*\)|\[[^[\]]*\])/).map((part, index) => {
    const either = part.split(/([\p{L}'’]+(?:\s*\/\s*[\p{L}'’]+)+)/u);
    const ways = combinations(
      either.map((text, place) => (place % 2 ? [text, ...text.split('/')] : [text])),
    ).map((pieces) => pieces.join(''));
    return index % 2 ? [...ways, ' '] : ways;
  });
  return combinations(parts).map((pieces) => pieces.join(''));
}

/** The ways to say a text aloud, each as its words. */
export function waysToRead(text: string): string[][] {
  const choices = plainWords(text).map((word, index, words) => {
    const ways = readings(word);
    if (/^\d+\D/.test(word)) return [...ways, ['the', ...ways[0]]];
    return isNumeralHere(index, words) ? [...ways, ...romanReadings(word)] : ways;
  });
  return combinations(choices).map((way) => way.flat());
}

function isNumeralHere(index: number, words: readonly string[]): boolean {
  const word = words[index];
  if (word !== 'i') return isRomanNumeral(word) && (index > 0 || word.length > 1);
  return index > 0 && index === words.length - 1 && !BEFORE_THE_PRONOUN.includes(words[index - 1]);
}

/** "VIII" is eight, eighth or the eighth. */
function romanReadings(numeral: string): string[][] {
  const value = romanValue(numeral);
  const [ordinal] = readings(`${value}th`);
  return [...readings(`${value}`), ordinal, ['the', ...ordinal]];
}

/** One choice from each list, the first choices first. */
function combinations<T>(choices: readonly (readonly T[])[]): T[][] {
  return choices.reduce<T[][]>(
    (ways, options) =>
      ways.flatMap((way) => options.map((next) => [...way, next])).slice(0, MAX_WAYS),
    [[]],
  );
}
