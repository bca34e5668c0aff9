// How much room text takes on paper. It errs on the large side, since no font is at hand.

/** Han, kana, Hangul, full-width forms and emoji: a whole em each, and a line may end at any. */
const SQUARE = /[\u1100-\u11ff\u2e80-\ud7ff\uf900-\ufaff\uff00-\uff60\u{1f000}-\u{3ffff}]/u;
const UNBROKEN = new RegExp(`${SQUARE.source}|(?:(?!${SQUARE.source})\\S)+\\s*`, 'gu');

export const LINE_HEIGHT = 1.3;

export interface Room {
  readonly width: number;
  readonly height: number;
}

/** In ems. */
function widthOf(text: string): number {
  const one = (character: string): number => {
    if (SQUARE.test(character) || /[MWmw]/.test(character)) return 1;
    if (/\p{Mn}/u.test(character)) return 0;
    if (/[ ijlft.,'’]/.test(character)) return 0.33;
    return /\p{Lu}/u.test(character) ? 0.75 : 0.6;
  };
  return [...text].reduce((width, character) => width + one(character), 0);
}

function runsIn(text: string): number[] {
  return (text.match(UNBROKEN) ?? []).map(widthOf);
}

/** In ems: the narrowest column in which no word is broken. */
export function leastWidthOf(text: string): number {
  return Math.max(1, ...runsIn(text));
}

/** In ems, in a column that is `width` ems wide. */
export function heightOf(text: string, width: number): number {
  let [lines, used] = [0, width];
  for (const run of runsIn(text)) {
    if (used + run > width) {
      lines += Math.ceil(run / width);
      used = run % width;
    } else used += run;
  }
  return lines * LINE_HEIGHT;
}

/** A word is broken rather than set smaller than this. */
const SMALLEST_UNBROKEN = 0.9;

/** The largest size of type, in the room's ems and up to `most`, at which the text fits the room. */
export function sizeToFit(text: string, { width, height }: Room, most: number): number {
  const unbroken = width / leastWidthOf(text);
  let size = Math.min(most, Math.max(SMALLEST_UNBROKEN, unbroken));
  while (heightOf(text, width / size) * size > height) size *= 0.95;
  return Math.floor(100 * size) / 100;
}
