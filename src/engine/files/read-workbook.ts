import { XmlElement } from '@rgrove/parse-xml';
import SSF from 'ssf';
import { range } from '../numbers';
import {
  MAX_UNPACKED_BYTES,
  attributeOf,
  elementsAt,
  isSet,
  rootOf,
  unpack,
} from './workbook-parts';

export interface Sheet {
  readonly name: string;
  readonly hidden: boolean;
  /** Those that hold anything. */
  readonly rows: readonly SheetRow[];
  /** From 0. */
  readonly hiddenColumns: readonly number[];
}

export interface SheetRow {
  /** From 1, as the spreadsheet numbers it. */
  readonly line: number;
  /** As a spreadsheet program shows them. */
  readonly cells: readonly string[];
  readonly hidden: boolean;
  /** The columns whose formula has no stored result. Each of those cells holds its formula. */
  readonly uncomputed: readonly number[];
}

/** What a cell's text depends on, outside its sheet. */
interface Book {
  readonly strings: readonly string[];
  /** For each style, a number format's code or the id of a built-in one. */
  readonly formats: readonly (string | number)[];
  readonly date1904: boolean;
  /** Set by programs that cannot work a formula out, some of which store 0 as its result. */
  readonly awaitsCalculation: boolean;
}

export type WorkbookFault =
  | { readonly refused: 'wide-workbook' | 'unreadable-workbook' }
  | { readonly refused: 'large-workbook'; readonly mostBytes: number };

/** Column ZZ. */
const MOST_COLUMNS = 702;

class TooWide extends Error {}

/** The sheets of an .xlsx file, or why there are none. */
export function readWorkbook(bytes: Uint8Array): { readonly sheets: Sheet[] } | WorkbookFault {
  try {
    const parts = unpack(bytes);
    return parts
      ? { sheets: sheetsIn(parts) }
      : { refused: 'large-workbook', mostBytes: MAX_UNPACKED_BYTES };
  } catch (error) {
    return { refused: error instanceof TooWide ? 'wide-workbook' : 'unreadable-workbook' };
  }
}

function sheetsIn(parts: ReadonlyMap<string, string>): Sheet[] {
  const workbook = rootOf(parts.get('xl/workbook.xml'));
  const links = elementsAt(rootOf(parts.get('xl/_rels/workbook.xml.rels')), 'Relationship');
  const linked = (attribute: string, value?: string): XmlElement | undefined => {
    const link = links.find((one) => attributeOf(one, attribute)?.split('/').at(-1) === value);
    const target = attributeOf(link, 'Target');
    return target
      ? rootOf(parts.get(target.startsWith('/') ? target.slice(1) : `xl/${target}`))
      : undefined;
  };
  const book: Book = {
    strings: elementsAt(linked('Type', 'sharedStrings'), 'si').map(textOf),
    formats: formatsIn(linked('Type', 'styles')),
    date1904: isSet(elementsAt(workbook, 'workbookPr')[0], 'date1904'),
    awaitsCalculation: isSet(elementsAt(workbook, 'calcPr')[0], 'fullCalcOnLoad'),
  };
  return elementsAt(workbook, 'sheets', 'sheet').map((entry) => {
    const sheet = linked('Id', attributeOf(entry, 'id'));
    return {
      name: attributeOf(entry, 'name') ?? '',
      hidden: (attributeOf(entry, 'state') ?? 'visible') !== 'visible',
      rows: rowsIn(sheet, book),
      hiddenColumns: hiddenColumnsIn(sheet),
    };
  });
}

function formatsIn(styles?: XmlElement): Book['formats'] {
  const codes = new Map(
    elementsAt(styles, 'numFmts', 'numFmt').map((format) => [
      attributeOf(format, 'numFmtId'),
      attributeOf(format, 'formatCode'),
    ]),
  );
  return elementsAt(styles, 'cellXfs', 'xf')
    .map((style) => attributeOf(style, 'numFmtId'))
    .map((id) => codes.get(id) ?? Number(id ?? 0));
}

function hiddenColumnsIn(sheet?: XmlElement): number[] {
  const spans = elementsAt(sheet, 'cols', 'col')
    .filter((span) => isSet(span, 'hidden'))
    .map((span) => [Number(attributeOf(span, 'min')), Number(attributeOf(span, 'max'))]);
  return range(MOST_COLUMNS).filter((at) => spans.some(([min, max]) => at >= min - 1 && at < max));
}

function rowsIn(sheet: XmlElement | undefined, book: Book): SheetRow[] {
  let line = 0;
  return elementsAt(sheet, 'sheetData', 'row').flatMap((row) => {
    line = Number(attributeOf(row, 'r') ?? line + 1);
    const texts: string[] = [];
    const uncomputed: number[] = [];
    let column = -1;
    for (const cell of elementsAt(row, 'c')) {
      column = columnOf(cell) ?? column + 1;
      const formula = uncomputedFormula(cell, book);
      const text = formula ?? shownText(cell, book);
      if (!text) continue;
      if (column >= MOST_COLUMNS) throw new TooWide();
      texts[column] = text;
      if (formula) uncomputed.push(column);
    }
    const cells = Array.from(texts, (text = '') => text);
    return cells.length ? { line, cells, hidden: isSet(row, 'hidden'), uncomputed } : [];
  });
}

/** "C7" is in column 2. */
function columnOf(cell: XmlElement): number | undefined {
  const [letters] = /^[A-Z]+/.exec(attributeOf(cell, 'r') ?? '') ?? [];
  return letters
    ? [...letters].reduce((n, one) => n * 26 + parseInt(one, 36) - 9, 0) - 1
    : undefined;
}

function uncomputedFormula(cell: XmlElement, book: Book): string | undefined {
  const [formula] = elementsAt(cell, 'f');
  const stored = elementsAt(cell, 'v').at(0)?.text;
  // A result that is text may well be empty.
  const isMissing = attributeOf(cell, 't') === 'str' ? stored === undefined : !stored;
  const isPlaceholder = stored === '0' && book.awaitsCalculation;
  return formula && (isMissing || isPlaceholder) ? `=${formula.text}` : undefined;
}

function shownText(cell: XmlElement, { strings, formats, date1904 }: Book): string {
  const stored = elementsAt(cell, 'v').at(0)?.text ?? '';
  const type = attributeOf(cell, 't') ?? 'n';
  if (type === 'inlineStr') return elementsAt(cell, 'is').map(textOf).join('');
  if (!stored) return '';
  if (type === 's') return strings[Number(stored)] ?? '';
  if (type === 'b') return SSF.format('General', stored === '1');
  if (type !== 'n' && type !== 'd') return unescaped(stored);
  const value = type === 'd' ? new Date(stored.replace(/Z$/, '')) : Number(stored);
  const format = formats[Number(attributeOf(cell, 's') ?? 0)] ?? 0;
  try {
    // With no format, a long number is shortened only to fit its column.
    return SSF.format(format || (Number.isInteger(value) ? '0' : 0), value, { date1904 });
  } catch {
    // How the number looks is unknown, and its bare value might pass for an answer.
    return '#NUM!';
  }
}

/** A string's runs of text, without the phonetic guides beside them. */
function textOf(string: XmlElement): string {
  const runs = [...elementsAt(string, 't'), ...elementsAt(string, 'r', 't')];
  return unescaped(runs.map(({ text }) => text).join(''));
}

/** What XML cannot hold is written as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}
