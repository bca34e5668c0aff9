import { LIMITS } from './pack';

/** One line with single spaces, without the invisible characters that pasting brings along. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\ufeff]|\p{Cc}\[[\d;]+m/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** A user's text, short enough to stand in a message. */
export function quoted(text: string): string {
  const start = [...text.slice(0, 2 * LIMITS.categoryLength)].slice(0, LIMITS.categoryLength);
  return `“${start.join('')}${start.join('') === text ? '' : '…'}”`;
}
