/** About how many Latin letters wide a text is. A mark takes no room, and a square character two. */
export function widthOf(text: string): number {
  return text
    .replace(/\p{Mn}/gu, '')
    .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu, 'mm').length;
}
