import Papa from 'papaparse';
import { SEPARATORS, Separator } from './choices';

export interface Row {
  readonly line: number;
  /** Later than `line` if a quoted cell has line breaks. */
  readonly lastLine: number;
  readonly cells: readonly string[];
  readonly unclosedQuote?: boolean;
}

/** Parts nothing, so that a list is a table of one column. */
const NEVER = '\u{e001}';
/** Put before a letter's name, as in `"u" [eye]`, which would otherwise open a quoted cell. */
const SHIELD = '\u{e000}';
/** A quotation mark that is never closed is not followed further. */
const LONGEST_QUOTED_ROW = 20_000;

/** A bullet, a number or a letter before a list's item. Word's bullets are in a private font. */
export const LIST_MARKER =
  /^ *(?:[•◦▪■□●○‣·➢➤►→✓✔❖◆\uf000-\uf0ff]\s*|[-*–—](?: \[[ x]\])?\s+|\(?\d{1,4}[.)](?:\s+|(?=\p{L}))|(?:\d{1,4}|[o§Ø])\t|\(?(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})\)\s+|(?:[a-z]|[ivx]{2,5}|[IVX]{2,5})\.\s+|[A-Z]\.\t)/u;

/** Every row that has text, from text whose lines end in \n. */
export function* rowsOf(text: string, separator: Separator): Generator<Row> {
  const mark = SEPARATORS[separator];
  const delimiter = typeof mark === 'string' && mark ? mark : NEVER;
  const ready = withQuotesPlain(text, delimiter);
  for (let [at, line] = [0, 1]; at < ready.length;) {
    const { cells, length, unclosedQuote } = nextRow(ready, at, delimiter);
    const source = ready.slice(at, at + length);
    const lastLine = line + source.trimEnd().split('\n').length - 1;
    const row = { line, lastLine, unclosedQuote };
    const whole = cells.map((cell) => cell.replaceAll(SHIELD, ''));
    if (delimiter !== NEVER) {
      if (source.trim()) yield { ...row, cells: whole };
    } else if (source.trim()) {
      // A word processor's soft line break starts another item.
      const items = whole[0]
        .split(/[\v\u2028]/)
        .filter((item, index) => index === 0 || item.trim());
      for (const item of items)
        yield { ...row, cells: partedOnce(item.replace(LIST_MARKER, ''), mark) };
    }
    line += source.split('\n').length - 1;
    at += length;
  }
}

/** Papa Parse takes a quotation mark to open a cell only when it comes first, and then always. */
function withQuotesPlain(text: string, delimiter: string): string {
  return text
    .replace(new RegExp(`(^|[${delimiter}]) +"(?!")`, 'gmu'), '$1"')
    .replace(
      new RegExp(`(^|[${delimiter}])(?="[a-z]" *[+/[\\w“]|"[a-z]" +")`, 'gmiu'),
      `$1${SHIELD}`,
    );
}

function nextRow(
  text: string,
  at: number,
  delimiter: string,
): { cells: string[]; length: number; unclosedQuote: boolean } {
  const config = { delimiter, newline: '\n', preview: 1, fastMode: false } as const;
  const [line] = text.slice(at, text.indexOf('\n', at) + 1 || undefined).split('\n');
  const ahead = line.includes('"') ? text.slice(at, at + line.length + LONGEST_QUOTED_ROW) : line;
  const { data, errors, meta } = Papa.parse<string[]>(`${ahead}\n`, config);
  if (errors.length === 0) return { cells: data[0], length: meta.cursor, unclosedQuote: false };
  // A stray quotation mark must not swallow the rows after it, so this line is read without quoting.
  const [cells] = Papa.parse<string[]>(line, { ...config, quoteChar: '\u{e002}' }).data;
  const unclosedQuote = cells.some(
    (cell) => cell.startsWith('"') && cell.split('"').length % 2 === 0,
  );
  return { cells, length: line.length + 1, unclosedQuote };
}

/** A meaning may hold the same mark again. */
function partedOnce(item: string, mark: string | RegExp): string[] {
  const found = typeof mark === 'string' ? null : mark.exec(item);
  return found ? [item.slice(0, found.index), item.slice(found.index + found[0].length)] : [item];
}
