import Papa from 'papaparse';
import { range } from '../../numbers';

// A spreadsheet set to another separator starts a new cell at a semicolon or tab, so those count.
const FORMULA_START = /(^|[;\t\r\n])(?=['"\s]*[=+\-@＝＋－＠])/g;
const GUARD = /(^|[;\t\r\n])'(?=['"\s]{0,400}[=+\-@＝＋－＠])/g;

/** Puts an apostrophe before anything a spreadsheet would take for a formula. */
export function guard(cell: string): string {
  return cell.replace(FORMULA_START, "$1'");
}

export function unguard(cell: string): string {
  return cell.replace(GUARD, '$1');
}

const LANGUAGES = ['en', 'de', 'es', 'fr', 'it', 'nl', 'pt'];
const TRUTH_VALUE = /^(true|false|wahr|falsch|verdadei?ro|falso|vrai|faux|vero|(on)?waar)$/i;
/** An error's name, or an apostrophe that Sheets would drop. */
const MARK_FIRST = /^[#']/;
const CURRENCY = /^(R[spM]?|kr|[A-Z]{3})$/;
const WEEKDAY = /^(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?$/i;

let months: readonly string[] | undefined;

/** Also guards what a spreadsheet would turn into a number, a date or a truth value. */
export function asText(cell: string): string {
  const needsMore = looksLikeValue(cell.trim()) && cell.search(FORMULA_START) !== 0;
  return needsMore ? `'${guard(cell)}` : guard(cell);
}

function looksLikeValue(text: string): boolean {
  if (TRUTH_VALUE.test(text) || MARK_FIRST.test(text)) return true;
  if (!/\p{Nd}/u.test(text)) return false;
  const word = /^\p{L}+/u.exec(text)?.[0];
  return !word || CURRENCY.test(word) || WEEKDAY.test(word) || isMonth(word.toLowerCase());
}

function isMonth(word: string): boolean {
  months ??= LANGUAGES.flatMap((language) => {
    const names = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    return range(12).map((month) => names.format(Date.UTC(2000, month)).toLowerCase());
  });
  return word.length >= 3 && months.some((month) => month.startsWith(word));
}

export function toCsv(rows: (string | number | undefined)[][]): string {
  // Excel needs the byte-order mark to read UTF-8.
  return `\ufeff${Papa.unparse(rows, { newline: '\r\n' })}\r\n`;
}

export function joinWordings(wordings: readonly string[]): string {
  return wordings.map((wording) => wording.replace(/[\\|]/g, '\\$&')).join(' | ');
}

export function splitWordings(cell: string): string[] {
  const wordings = cell.match(/(?:\\[\\|]|[^|\n])+/g) ?? [];
  return wordings.map((wording) => wording.replace(/\\([\\|])/g, '$1'));
}
