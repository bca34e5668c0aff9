import { spokenWords, withoutApostrophes } from '../words';

const KEYBOARD = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const SPELLING_MIX_UPS = ['aeiouy', 'csz', 'ck', 'gj'];

const SHORTEST_FORGIVEN = 5;

/** Whether `typed` is `word` with one letter dropped, added, mistyped or out of order. */
export function isSlip(typed: string, word: string): boolean {
  if (word.length < SHORTEST_FORGIVEN || typed === word) return false;
  let at = 0;
  while (typed[at] === word[at]) at++;
  const sameFrom = (inTyped: number, inWord: number): boolean =>
    typed.slice(at + inTyped) === word.slice(at + inWord);
  if (typed[at] === word[at + 1] && typed[at + 1] === word[at] && sameFrom(2, 2)) return true;
  if (typed.length === word.length) return sameFrom(1, 1) && easilyConfused(typed[at], word[at]);
  // A first letter more or less nearly always makes another word.
  return at > 0 && (sameFrom(1, 0) || sameFrom(0, 1));
}

function easilyConfused(one: string, other: string): boolean {
  if (SPELLING_MIX_UPS.some((group) => group.includes(one) && group.includes(other))) return true;
  const [[row, x], [otherRow, otherX]] = [one, other].map((letter) => {
    const index = KEYBOARD.findIndex((keys) => keys.includes(letter));
    return index < 0 ? [NaN, NaN] : [index, KEYBOARD[index].indexOf(letter) + index / 2];
  });
  return Math.abs(row - otherRow) <= 1 && Math.abs(x - otherX) <= 1;
}

/** The real words that would pass for slips in these wordings. A plural still passes. */
export function findNearWords(wordings: readonly string[], lexicon: readonly string[]): string[] {
  const words = [...new Set(wordings.flatMap(spokenWords))].map(withoutApostrophes);
  return lexicon.filter((other) =>
    words.some(
      (word) =>
        Math.abs(word.length - other.length) < 2 &&
        isSlip(other, word) &&
        other !== `${word}s` &&
        word !== `${other}s`,
    ),
  );
}
