import { spokenWords, withoutApostrophes } from '../words';
import { isSlip } from './slips';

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
