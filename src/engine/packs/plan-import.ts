import { Sheet } from '../files/read-workbook';
import { checkRows } from './check-rows';
import { Choices, SEPARATORS, Separator } from './choices';
import { guessColumns, guessHeader, guessSeparator } from './guess-layout';
import { filled, isHeadingWord } from './headings';
import { Source } from './open-source';
import { LIMITS } from './pack';
import { looksLikeJson, readJson } from './read-json';
import { readTable } from './read-table';
import { Row, rowsOf } from './rows';
import { Problem, Skipped, UncheckedPack, quoted, refusal, tidy } from './unchecked-pack';

/** What an import would make. A puzzle's rebus is '' where one is yet to be composed. */
export interface Plan extends UncheckedPack {
  /** Absent for JSON, and for a file that was refused unread. */
  readonly table?: Table;
}

export interface Table {
  readonly rows: readonly Row[];
  readonly choices: Choices;
  /** The names of a spreadsheet's sheets. Text has none. */
  readonly sheets: readonly string[];
}

/** Room for a full pack with blank and bad rows. Reading stops here. */
const MOST_ROWS = 3 * LIMITS.puzzles;
const NO_PUZZLES = 'There are no puzzles here. Put one phrase on each line.';

/** Lines that are for a program: a chat's code fence, Excel's `sep=`, a flash-card export's settings. */
const DIRECTIVE =
  /^(?:```\w* *|"?sep=([,;|\t])"?[,;\t ]*|#separator:(.+)|#(?:html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):.*)$/i;

export function planImport(
  source: Source,
  vocabulary: ReadonlySet<string>,
  chosen: Partial<Choices> = {},
): Plan {
  if ('refused' in source) return refusal(source.refused);
  const { table, ...read } =
    'text' in source ? readText(source.text, chosen) : readSheets(source.sheets, chosen);
  const checked = checkRows(read, vocabulary);
  const found = checked.puzzles.length + checked.prizes.length + checked.problems.length;
  return {
    ...checked,
    ...(found === 0 && { problems: [{ line: 1, message: NO_PUZZLES }] }),
    table,
  };
}

function readText(whole: string, chosen: Partial<Choices>): Plan {
  const skipped: Skipped[] = [];
  let declared: Separator | undefined;
  const text = whole
    .replace(/^\ufeff+/, '')
    .split(/\r\r\n|\r\n?|\n/)
    .map((content, index) => {
      const [directive, mark, name] = DIRECTIVE.exec(content) ?? [];
      if (!directive) return content;
      declared ??= separatorCalled((mark ?? name)?.toLowerCase());
      skipped.push({ line: index + 1, why: 'It is a setting for another program.' });
      return '';
    })
    .join('\n');
  if (looksLikeJson(text)) return readJson(text);

  const separator = chosen.separator ?? declared ?? guessSeparator(text);
  const rows: Row[] = [];
  for (const row of rowsOf(text, separator)) if (rows.push(row) > MOST_ROWS) break;
  const plan = readRows(rows, { ...chosen, separator, sheet: 1 }, []);
  return { ...plan, skipped: [...skipped, ...plan.skipped] };
}

function separatorCalled(name?: string): Separator | undefined {
  const names = Object.keys(SEPARATORS) as Separator[];
  return names.find(
    (one) => name && [one, String(SEPARATORS[one])].includes(name.replace('pipe', 'bar')),
  );
}

function readSheets(sheets: readonly Sheet[], chosen: Partial<Choices>): Plan {
  const used = sheets.filter(({ rows }) => rows.some((cells) => cells.some(tidy)));
  const sheet = chosen.sheet ?? Math.max(0, sheets.indexOf(used[0])) + 1;
  if (!sheets[sheet - 1])
    return refusal(`There is no sheet ${sheet}; the file has ${sheets.length}.`);
  const rows = sheets[sheet - 1].rows
    .map((cells, index) => ({ line: index + 1, lastLine: index + 1, cells }))
    .filter(filled);
  const plan = readRows(
    rows,
    { ...chosen, separator: 'tab', sheet },
    sheets.map(({ name }) => name),
  );
  const message = `${used.length} sheets have cells. Only ${quoted(sheets[sheet - 1].name)} is read.`;
  return used.length > 1 ? { ...plan, notes: [{ line: 1, message }, ...plan.notes] } : plan;
}

function readRows(
  rows: readonly Row[],
  chosen: Partial<Choices> & Pick<Choices, 'separator' | 'sheet'>,
  sheets: readonly string[],
): Plan {
  if (rows.length > MOST_ROWS) {
    return refusal(
      `A pack holds at most ${LIMITS.puzzles} puzzles. Split this one into smaller packs.`,
      rows[LIMITS.puzzles].line,
    );
  }
  const header =
    chosen.header === undefined
      ? guessHeader(rows)
      : rows.find(({ line }) => line === chosen.header);
  if (chosen.header && !header)
    return refusal(`No row starts on line ${chosen.header}, so it cannot be the header.`);
  const guessed = guessColumns(rows, header, chosen.separator);
  const columns = chosen.columns
    ? [...chosen.columns, ...guessed.slice(chosen.columns.length).map(() => 'ignore' as const)]
    : guessed;
  const choices = { ...chosen, header: header?.line ?? 0, columns };
  const table = { rows, choices, sheets };
  if (!columns.includes('answer') && !columns.includes('prize')) {
    return { ...refusal('No column holds the answers. Choose one.', header?.line), table };
  }
  return { ...readTable(rows, choices), notes: doubts(table, chosen), table };
}

/** Each guess that could as well have gone the other way. */
function doubts({ rows, choices }: Table, chosen: Partial<Choices>): Problem[] {
  const found: Problem[] = [];
  const header = rows.find(({ line }) => line === choices.header);
  const { line, cells } = header ?? rows.at(0) ?? { line: 1, cells: [] };
  const text = tidy(cells.join(' '));
  const next = tidy(rows.find((row) => row.line > line)?.cells.join(' ') ?? '');
  if (chosen.header === undefined && isHeadingWord(text) && !(header && next.includes(' '))) {
    const [taken, other] = header ? ['the header', 'a puzzle'] : ['a puzzle', 'the header'];
    found.push({ line, message: `${quoted(text)} is read as ${taken}, but could be ${other}.` });
  }
  if (!chosen.columns && !header && choices.columns.length > 1) {
    found.push({
      line,
      message: `There is no header, so the columns are a guess: ${choices.columns.join(', ')}.`,
    });
  }
  return found;
}
