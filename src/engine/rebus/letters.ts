// What counts as the same letter, in any script.

/**
 * Marks after a letter of these scripts, or after no letter, can be left off. In others they are
 * vowels, or make another letter, as Japanese dakuten do, and as the breve does in Cyrillic й.
 */
const ACCENTS =
  /(?![иу]\u0306|і\u0308)(^|[^\p{L}\p{M}]|[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}])\p{M}+/gu;
/** Indic nuktas, which most typists leave off. */
const DOTS_BELOW = /\u093c|\u0a3c/g;

const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ħ: 'h',
  ı: 'i',
  ٱ: 'ا',
  ة: 'ه',
};
/** Forms that a word's end, its case or the keyboard's country decides. */
const SAME_LETTERS: Readonly<Record<string, string>> = { ß: 'ss', ς: 'σ', ى: 'ي', ی: 'ي', ک: 'ك' };
/** Arabic's stretching stroke, joiners, and the selectors of a glyph's variants. */
const NO_LETTERS = /\u0640|\p{Default_Ignorable_Code_Point}/gu;

/** In lower case, with one form for each letter and digit. Accents stay. */
export function evenLetters(text: string): string {
  return text
    .replace(/[’‘ʼ`´]/g, "'")
    .normalize('NFKC')
    .replaceAll('İ', 'i')
    .toLowerCase()
    .replace(NO_LETTERS, '')
    .replace(/[^ -~]/gu, (letter) => SAME_LETTERS[letter] ?? asPlainDigit(letter));
}

/** For text that `evenLetters` gave. */
export function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(ACCENTS, '$1')
    .replace(DOTS_BELOW, '')
    .normalize()
    .replace(/[^ -~]/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

export function isMostlyLatin(text: string): boolean {
  const latin = text.match(/\p{sc=Latin}/gu)?.length ?? 0;
  const others = (text.match(/\p{L}/gu)?.length ?? 0) - latin;
  return others === 0 || latin > others;
}

/** Unicode keeps each script's ten digits together, from zero. */
function asPlainDigit(character: string): string {
  const isDigit = (code: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(code));
  const code = character.codePointAt(0) ?? 0;
  if (!isDigit(code)) return character;
  let value = 0;
  while (isDigit(code - value - 1)) value++;
  return `${value % 10}`;
}
