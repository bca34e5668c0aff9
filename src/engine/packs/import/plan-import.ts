import { decodeText } from '../../files/decode-text';
import { Sheet } from '../../files/read-workbook';
import { listed } from '../../../words/wording';
import { LIMITS } from '../pack';
import { looksLikeJson, readJson } from '../files/read-json';
import { Problem, Skipped, UncheckedPack, quoted, refusal, tidy } from '../files/unchecked-pack';
import { checkRows } from './check-rows';
import { Choices, SEPARATORS, Separator } from './choices';
import { guessSheet, rowsOfSheet } from './choose-sheet';
import { Doubt } from './doubts/doubt';
import { findDoubts } from './doubts/find-doubts';
import { settle } from './doubts/settle';
import { guessHeader, guessSeparator, guessShownColumns } from './guess-layout';
import { roleCalled } from './headings';
import { gatherLabelled } from './labelled-lines';
import { NOT_TEXT, Source } from './open-source';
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
  readonly choices: Choices;
  /** A spreadsheet's. Text has none. */
  readonly sheets: readonly Pick<Sheet, 'name' | 'hidden'>[];
}

type Reading = UncheckedPack & { readonly table?: Table; readonly rowOf?: ReadTable['rowOf'] };
type Chosen = Partial<Choices>;

/** Room for a full pack with blank and bad rows. Reading stops here. */
const MOST_ROWS = 3 * LIMITS.puzzles;
const NO_PUZZLES = 'There are no puzzles here. Put one phrase on each line.';
/** PDF, rich text, web pages, and whatever else has a zero near its start. */
const DOCUMENT = /^(?:%PDF-|\{\\rtf|\s*<(?:\?xml|!doctype|html)|[^]{0,4096}?\0{2})/i;

/** Lines that are for a program: a chat's code fence, Excel's `sep=`, a flash-card export's settings. */
const DIRECTIVE =
  /^(?:```\w* *|"?sep=([,;|\t])"?[,;\t ]*|#separator:(.+)|#(?:notetype|deck|tags|guid) column:(\d{1,2})|#(?:html|tags|columns|notetype|deck):.*)$/i;

export function planImport(
  source: Source,
  vocabulary: ReadonlySet<string>,
  chosen: Chosen = {},
): Plan {
  const { table, rowOf, ...read } = readSource(source, chosen);
  const encoding =
    'bytes' in source ? { detected: source.detected, chosen: chosen.encoding } : undefined;
  const lettersAreGuessed =
    !!encoding && !encoding.chosen && !/^(?:utf|ascii)/i.test(encoding.detected);
  const found = findDoubts(read.puzzles, {
    rowOf,
    layout: table?.choices,
    header: table?.rows.find(({ line }) => line === table.choices.header),
    chosen,
    lettersAreGuessed,
  });
  const { settled, doubts } = settle(read, found, chosen.decisions ?? {});
  const checked = checkRows(settled, vocabulary);
  const isEmpty = [checked.puzzles, checked.prizes, checked.problems, doubts].flat().length === 0;
  return {
    ...checked,
    ...(isEmpty && { problems: [{ line: 1, message: NO_PUZZLES }] }),
    table,
    doubts,
    ...(checked.problems[0]?.message !== NOT_TEXT && { encoding }),
  };
}

function readSource(source: Source, chosen: Chosen): Reading {
  if ('refused' in source) return refusal(source.refused);
  if ('sheets' in source) return readSheets(source.sheets, chosen);
  if ('text' in source) return readText(source.text, chosen);
  const encoding = chosen.encoding ?? source.detected;
  let text: string;
  try {
    text = decodeText(source.bytes, encoding);
  } catch {
    return refusal(
      `This file cannot be read as ${quoted(encoding)}. Choose another encoding, or save it as UTF-8.`,
    );
  }
  return DOCUMENT.test(text) ? refusal(NOT_TEXT) : readText(text, chosen);
}

function readText(whole: string, chosen: Chosen): Reading {
  const skipped: Skipped[] = [];
  const unused: number[] = [];
  let declared: Separator | undefined;
  const lines = whole
    .replace(/^\ufeff+/, '')
    .split(/\r\r\n|\r\n?|\n/)
    .map((content, index) => {
      const [directive, mark, name, column] = DIRECTIVE.exec(content) ?? [];
      if (!directive) return content;
      declared ??= separatorCalled((mark ?? name)?.toLowerCase());
      if (column) unused.push(Number(column) - 1);
      skipped.push({ line: index + 1, why: 'It is a setting for another program.' });
      return '';
    })
    .join('\n');
  if (looksLikeJson(lines)) return readJson(lines);

  const text = withCountingMarked(lines);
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

function separatorCalled(name?: string): Separator | undefined {
  const names = Object.keys(SEPARATORS) as Separator[];
  return names.find(
    (one) => name && [one, String(SEPARATORS[one])].includes(name.replace('pipe', 'bar')),
  );
}

function readSheets(sheets: readonly Sheet[], chosen: Chosen): Reading {
  const number = chosen.sheet ?? guessSheet(sheets);
  const sheet = sheets[number - 1];
  if (!sheet) return refusal(`There is no sheet ${number}; the file has ${sheets.length}.`);
  const read = readRows(
    rowsOfSheet(sheet),
    { ...chosen, separator: 'tab', sheet: number },
    sheet.hiddenColumns,
  );
  const others = sheets.filter((other) => other !== sheet && other.rows.length > 0);
  const names = others.map(({ name, hidden }) => quoted(name) + (hidden ? ' (hidden)' : ''));
  const ofSheets = `Only ${quoted(sheet.name)} is read, and not ${listed(names)}.`;
  const isRead = (at: number): boolean =>
    (read.table?.choices.columns[at] ?? 'ignore') !== 'ignore';
  const ofColumns = sheet.hiddenColumns
    .filter((at) => sheet.rows.some(({ cells }) => cells[at]))
    .map((at) => `Column ${at + 1} is hidden, ${isRead(at) ? 'but is read' : 'and is left out'}.`);
  const notes = [...(others.length ? [ofSheets] : []), ...ofColumns];
  return {
    ...read,
    notes: [...notes.map((message) => ({ line: 1, message })), ...read.notes],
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
  chosen: Chosen & Pick<Choices, 'separator' | 'sheet'>,
  hiddenColumns: readonly number[],
): Reading {
  if (rows.length > MOST_ROWS) {
    return refusal(
      `A pack holds at most ${LIMITS.puzzles} puzzles. Split this one into smaller packs.`,
      rows[LIMITS.puzzles].line,
    );
  }
  const { separator, sheet } = chosen;
  const header =
    chosen.header === undefined && separator !== 'labels'
      ? guessHeader(rows)
      : rows.find(({ line }) => line === chosen.header);
  if (chosen.header && !header)
    return refusal(`No row starts on line ${chosen.header}, so it cannot be the header.`);
  const guessed = guessShownColumns(rows, header, separator, hiddenColumns);
  const columns = chosen.columns
    ? [...chosen.columns, ...guessed.slice(chosen.columns.length).map(() => 'ignore' as const)]
    : guessed;
  const choices = { separator, sheet, header: header?.line ?? 0, columns };
  const table = { rows, choices, sheets: [] };
  if (!columns.includes('answer') && !columns.includes('prize')) {
    return { ...refusal('No column holds the answers. Choose one.', header?.line), table };
  }
  const read = readTable(rows, choices);
  return { ...read, notes: [...closeGuesses(table, chosen), ...read.notes], table };
}

/** Each guess that could as well have gone the other way. */
function closeGuesses({ rows, choices }: Table, chosen: Chosen): Problem[] {
  const found: Problem[] = [];
  const header = rows.find(({ line }) => line === choices.header);
  const { line, cells } = header ?? rows.at(0) ?? { line: 1, cells: [] };
  const text = tidy(cells.join(' '));
  const next = tidy(rows.find((row) => row.line > line)?.cells.join(' ') ?? '');
  const isHeadingWord = roleCalled(text) === 'answer';
  if (chosen.header === undefined && isHeadingWord && !(header && next.includes(' '))) {
    const [taken, other] = header ? ['the header', 'a puzzle'] : ['a puzzle', 'the header'];
    found.push({ line, message: `${quoted(text)} is read as ${taken}, but could be ${other}.` });
  }
  if (!chosen.columns && !header && choices.columns.length > 1 && choices.separator !== 'labels') {
    found.push({
      line,
      message: `There is no header, so the columns are a guess: ${choices.columns.join(', ')}.`,
    });
  }
  return found;
}
