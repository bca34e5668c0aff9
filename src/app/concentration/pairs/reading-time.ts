import { Card } from '../../../engine/packs/play/pairs';

/** How much of a text is taken in during one more reading time, in Latin letters. */
const LETTERS = 28;
const IDEOGRAPH = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;

/** Milliseconds for which these cards stay up, which is longer for a longer one. */
export function timeToRead(cards: readonly Card[], readingTime: number): number {
  const lengths = cards.map(({ text }) => text.replace(IDEOGRAPH, 'abc').length);
  return readingTime * (1 + Math.max(0, ...lengths) / LETTERS);
}
