import { splitWordings, unguard } from './csv-cells';
import { Column, CsvLayout, LIST_MARKER, findLayout } from './csv-layout';
import { Row, readRows } from './csv-rows';
import { LIMITS } from './pack';
import { readCents, unreadableValue } from './prizes';
import { UncheckedPack, emptyPack, refusal, tidy } from './unchecked-pack';

const SEPARATOR_LINE = /^"?sep=([,;|\t])"?[,;\t ]*$/im;
const COMMENT = /^#+ \p{L}/u;
const NO_ANSWER_COLUMN =
  'No column is headed “answer”. Put a row of headings first, such as: answer, category.';

/** Reads a table or a plain list. It stops once it has more than a pack can hold. */
export function readCsv(whole: string): UncheckedPack {
  const text = whole.replace(SEPARATOR_LINE, '');
  const layout = findLayout(text, SEPARATOR_LINE.exec(whole)?.[1]);
  const { header, columns, separator } = layout;
  if (columns.answer === undefined && columns.prize === undefined) {
    return refusal(NO_ANSWER_COLUMN, header?.line);
  }
  const unchecked = emptyPack();
  let name = '';
  for (const row of readRows(text, separator)) {
    if (header && (row.line < header.line || sameCells(row, header))) continue;
    if (!header && COMMENT.test(row.cells[0])) continue;
    const message = rowFault(row, layout);
    if (message) {
      unchecked.problems.push({ line: row.line, message });
    } else {
      addRow(unchecked, row, layout);
      name ||= tidy(cellOf(row, layout, 'pack'));
    }
    if (unchecked.puzzles.length > LIMITS.puzzles || unchecked.prizes.length > LIMITS.prizes) break;
    if (unchecked.problems.length > LIMITS.puzzles) {
      return refusal(`Over ${LIMITS.puzzles} rows cannot be read. ${message}`, row.line);
    }
  }
  return { ...unchecked, name };
}

function sameCells(row: Row, other: Row): boolean {
  return row.cells.join() === other.cells.join();
}

function cellOf({ cells }: Row, { columns, separator }: CsvLayout, column: Column): string {
  const cell = cells[columns[column] ?? -1] ?? '';
  return unguard(separator ? cell : cell.replace(LIST_MARKER, ''));
}

function rowFault(row: Row, layout: CsvLayout): string | null {
  if (row.unclosedQuote) return 'A quotation mark opens here and is never closed.';
  const { header, separator, columns } = layout;
  const width = header?.cells.length ?? Object.keys(columns).length;
  if (row.cells.slice(width).some(tidy) || answerSpills(row, layout)) {
    const mark = separator === '\t' ? 'tab' : `“${separator}”`;
    return `This row does not fit the columns. Put quotation marks around text that holds a ${mark}.`;
  }
  return null;
}

/** An unquoted "To be, or not to be" would pass for an answer and a rebus of letters. */
function answerSpills({ cells }: Row, { header, columns, separator }: CsvLayout): boolean {
  if (!header || separator === '\t' || columns.answer === undefined) return false;
  const next = columns.answer + 1;
  const prose = cells.length === header.cells.length ? /^ \p{Ll}[^[+]*$/u : /^ [^[+]+$/;
  return prose.test(cells[next]?.trimEnd() ?? '') && !header.cells[next]?.startsWith(' ');
}

function addRow(unchecked: UncheckedPack, row: Row, layout: CsvLayout): void {
  const { line } = row;
  const read = (column: Column): string => tidy(cellOf(row, layout, column));
  const puzzle = {
    answer: read('answer'),
    rebus: read('rebus'),
    category: read('category'),
    accepted: splitWordings(cellOf(row, layout, 'accepted'))
      .map(tidy)
      .filter(Boolean),
  };
  if (puzzle.answer || puzzle.rebus || puzzle.category || puzzle.accepted.length > 0) {
    unchecked.puzzles.push({ line, ...puzzle });
  }
  const [name, value] = [read('prize'), read('value')];
  if (layout.columns.prize === undefined || !(name || value)) return;
  const cents = readCents(value);
  if (cents === null) unchecked.problems.push({ line, message: unreadableValue(value) });
  else unchecked.prizes.push({ line, name, cents });
}
