import { decodeText } from '../../files/decode-text';
import { Sheet } from '../../files/read-workbook';
import { LIMITS } from '../pack';
import { looksLikeJson, readJson } from '../files/read-json';
import { Note, Skipped, UncheckedPack, plainText, refusal, tidy } from '../files/unchecked-pack';
import { checkRows } from './check-rows';
import { ImportChoices, Role, SEPARATORS, Separator } from './choices';
import { guessSheet, rowsOfSheet } from './choose-sheet';
import { Doubt } from './doubts/doubt';
import { findDoubts } from './doubts/find-doubts';
import { settle } from './doubts/settle';
import { guessHeader, guessShownColumns } from './guess-layout';
import { guessSeparator } from './guess-separator';
import { roleCalled } from './headings';
import { gatherLabelled } from './labelled-lines';
import { Source } from './open-source';
import { isForeign, withLanguage } from './plan-language';
import { ReadTable, readTable } from './read-table';
import { Row, rowsOf, withCountingMarked } from './rows';

/**
 * What an import would make. A puzzle's rebus is '' where one is yet to be composed. A line in doubt
 * is among the problems until it is decided.
 */
export interface Plan extends UncheckedPack {
  /** Absent for JSON, and for a file that was refused unread. */
  readonly table?: Table;
  /** Decided or not. */
  readonly doubts: readonly Doubt[];
  /** Of a text file. */
  readonly encoding?: { readonly detected: string; readonly chosen?: string };
}

export interface Table {
  readonly rows: readonly Row[];
  readonly choices: ImportChoices;
  /** A spreadsheet's. Text has none. */
  readonly sheets: readonly Pick<Sheet, 'name' | 'hidden'>[];
}

type Reading = UncheckedPack & { readonly table?: Table; readonly rowOf?: ReadTable['rowOf'] };
type Chosen = Partial<ImportChoices>;

/** Room for a full pack with blank and bad rows. Reading stops here. */
const MOST_ROWS = 3 * LIMITS.puzzles;
/** PDF, rich text, web pages, and whatever else has a zero near its start. */
const DOCUMENT = /^(?:%PDF-|\{\\rtf|\s*<(?:\?xml|!doctype|html)|[^]{0,4096}?\0{2})/i;

/** Lines that are for a program: a chat's code fence, Excel's `sep=`, a flash-card export's settings. */
const DIRECTIVE =
  /^(?:```\w* *|"?sep=([,;|\t])"?[,;\t ]*|#separator:(.+)|#(?:notetype|deck|tags|guid) column:(\d{1,2})|#(?:html|tags|columns|notetype|deck):.*)$/i;

/** `vocabulary` has the library's pictures. With the words of `everyday` English, it guesses the language. */
export function planImport(
  source: Source,
  vocabulary: ReadonlySet<string>,
  chosen: Chosen = {},
  everyday?: ReadonlySet<string>,
): Plan {
  const { table, rowOf, ...given } = readSource(source, chosen);
  const header = table?.rows.find(({ line }) => line === table.choices.header);
  const headingOf = (role: Role): string =>
    tidy(header?.cells[table?.choices.columns.indexOf(role) ?? -1] ?? '');
  const read = withLanguage(given, { chosen, headingOf, everyday });
  const encoding =
    'bytes' in source ? { detected: source.detected, chosen: chosen.encoding } : undefined;
  const lettersAreGuessed =
    !!encoding && !encoding.chosen && !/^(?:utf|ascii)/i.test(encoding.detected);
  const found = findDoubts(read.puzzles, {
    rowOf,
    layout: table?.choices,
    header,
    chosen,
    lettersAreGuessed,
    isForeign: isForeign(read),
  });
  const { settled, doubts } = settle(read, found, chosen.decisions ?? {});
  const photos = ('photos' in source && source.photos) || [];
  const checked = checkRows(settled, { vocabulary, photos });
  const isEmpty = [checked.puzzles, checked.prizes, checked.problems, doubts].flat().length === 0;
  return {
    ...checked,
    ...(isEmpty && { problems: [{ line: 1, refused: 'nothing-to-read' }] }),
    table,
    doubts,
    ...(checked.problems[0]?.refused !== 'not-text' && { encoding }),
  };
}

function readSource(source: Source, chosen: Chosen): Reading {
  if ('refused' in source) return refusal(source);
  if ('sheets' in source) return readSheets(source.sheets, chosen);
  if ('text' in source) return readText(source.text, chosen);
  const encoding = chosen.encoding ?? source.detected;
  let text: string;
  try {
    text = decodeText(source.bytes, encoding);
  } catch {
    return refusal({ refused: 'wrong-encoding', encoding });
  }
  return DOCUMENT.test(text) ? refusal({ refused: 'not-text' }) : readText(text, chosen);
}

function readText(whole: string, chosen: Chosen): Reading {
  const skipped: Skipped[] = [];
  const unused: number[] = [];
  let declared: Separator | undefined;
  const lines = plainText(whole)
    .replace(/^\ufeff+/, '')
    .split(/\r\r\n|\r\n?|\n/)
    .map((content, index) => {
      const [directive, mark, name, column] = DIRECTIVE.exec(content) ?? [];
      if (!directive) return content;
      declared ??= separatorCalled((mark ?? name)?.toLowerCase());
      if (column) unused.push(Number(column) - 1);
      skipped.push({ line: index + 1, code: 'setting' });
      return '';
    })
    .join('\n');
  if (looksLikeJson(lines)) return readJson(lines);

  const text = withNumbersRead(lines, chosen.separator);
  const separator = chosen.separator ?? declared ?? guessSeparator(text);
  const rows: Row[] = [];
  for (const row of rowsOf(text, separator)) if (rows.push(row) > MOST_ROWS) break;
  const gathered =
    separator === 'labels' && rows.length <= MOST_ROWS
      ? gatherLabelled(rows)
      : { rows, skipped: [] };
  const read = readRows(gathered.rows, { ...chosen, separator, sheet: 1 }, unused);
  return { ...read, skipped: [...skipped, ...gathered.skipped, ...read.skipped] };
}

/** "1 - uno" is a numbered line, unless the person says that its only dash parts it. */
function withNumbersRead(text: string, chosen?: Separator): string {
  const marked = withCountingMarked(text);
  const isChosenMarkGone =
    (chosen === 'dash' || chosen === 'colon') && !SEPARATORS[chosen].test(marked);
  return isChosenMarkGone ? text : marked;
}

function separatorCalled(name?: string): Separator | undefined {
  const names = Object.keys(SEPARATORS) as Separator[];
  return names.find(
    (one) => name && [one, String(SEPARATORS[one])].includes(name.replace('pipe', 'bar')),
  );
}

function readSheets(sheets: readonly Sheet[], chosen: Chosen): Reading {
  const number = chosen.sheet ?? guessSheet(sheets);
  const sheet = sheets[number - 1];
  if (!sheet) return refusal({ refused: 'no-such-sheet', sheet: number, count: sheets.length });
  const read = readRows(
    rowsOfSheet(sheet),
    { ...chosen, separator: 'tab', sheet: number },
    sheet.hiddenColumns,
  );
  const others = sheets
    .filter((other) => other !== sheet && other.rows.length > 0)
    .map(({ name, hidden }) => ({ name, hidden }));
  const ofSheets: Note = { line: 1, code: 'other-sheets', sheet: sheet.name, others };
  const isRead = (at: number): boolean =>
    (read.table?.choices.columns[at] ?? 'ignore') !== 'ignore';
  const ofColumns = sheet.hiddenColumns
    .filter((at) => sheet.rows.some(({ cells }) => cells[at]))
    .map((at): Note => ({
      line: 1,
      code: isRead(at) ? 'hidden-column-read' : 'hidden-column-left-out',
      column: at + 1,
    }));
  return {
    ...read,
    notes: [...(others.length ? [ofSheets] : []), ...ofColumns, ...read.notes],
    // Even with nothing read, so that another sheet can be chosen.
    table: {
      ...(read.table ?? {
        rows: [],
        choices: { separator: 'tab', header: 0, columns: [], sheet: number },
      }),
      sheets: sheets.map(({ name, hidden }) => ({ name, hidden })),
    },
  };
}

function readRows(
  rows: readonly Row[],
  chosen: Chosen & Pick<ImportChoices, 'separator' | 'sheet'>,
  hiddenColumns: readonly number[],
): Reading {
  if (rows.length > MOST_ROWS) {
    return refusal({ refused: 'puzzles-overflow' }, rows[LIMITS.puzzles].line);
  }
  const { separator, sheet } = chosen;
  const header =
    chosen.header === undefined && separator !== 'labels'
      ? guessHeader(rows)
      : rows.find(({ line }) => line === chosen.header);
  if (chosen.header && !header)
    return refusal({ refused: 'no-such-header', header: chosen.header });
  const guessed = guessShownColumns(rows, header, separator, hiddenColumns);
  const columns = chosen.columns
    ? [...chosen.columns, ...guessed.slice(chosen.columns.length).map(() => 'ignore' as const)]
    : guessed;
  const choices = { separator, sheet, header: header?.line ?? 0, columns };
  const table = { rows, choices, sheets: [] };
  if (!columns.includes('answer') && !columns.includes('prize')) {
    return { ...refusal({ refused: 'no-answer-column' }, header?.line), table };
  }
  const read = readTable(rows, choices);
  return { ...read, notes: [...closeGuesses(table, chosen), ...read.notes], table };
}

/** Each guess that could as well have gone the other way. */
function closeGuesses({ rows, choices }: Table, chosen: Chosen): Note[] {
  const found: Note[] = [];
  const header = rows.find(({ line }) => line === choices.header);
  const { line, cells } = header ?? rows.at(0) ?? { line: 1, cells: [] };
  const text = tidy(cells.join(' '));
  const next = tidy(rows.find((row) => row.line > line)?.cells.join(' ') ?? '');
  const isHeadingWord = roleCalled(text) === 'answer';
  if (chosen.header === undefined && isHeadingWord && !(header && next.includes(' '))) {
    found.push({ line, code: header ? 'may-be-puzzle' : 'may-be-header', text });
  }
  if (!chosen.columns && !header && choices.columns.length > 1 && choices.separator !== 'labels') {
    found.push({ line, code: 'columns-guessed', columns: choices.columns });
  }
  return found;
}
