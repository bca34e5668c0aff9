import { Choices, Role, SEPARATORS } from './choices';
import { splitWordings, unguard } from './csv-cells';
import { withoutMarkup } from './markup';
import { readPrize, valuedPrize } from './prizes';
import { LIST_MARKER, Row } from './rows';
import { UncheckedPack, emptyPack, quoted, tidy } from './unchecked-pack';

const COMMENT = /^#+ \p{L}/u;
const RULE = /^[\s:|=_*-]*$/;
const SPREADSHEET_ERROR =
  /^#(?:N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!?(?:_.*)?)$/;

type Layout = Omit<Choices, 'sheet'>;

/** Makes each row a puzzle, a prize, a problem or a skipped line. */
export function readTable(rows: readonly Row[], layout: Layout): UncheckedPack {
  const unchecked = emptyPack();
  const header = rows.find(({ line }) => line === layout.header);
  let name = '';
  for (const typed of rows) {
    const { line, lastLine } = typed;
    const row = answerSpills(typed, header, layout) ? typed : withHintWhole(typed, layout);
    const why = whySkipped(row, header);
    const message = why ? null : rowFault(row, header, layout);
    if (why) unchecked.skipped.push({ line, why });
    else if (message) unchecked.problems.push({ line, message });
    else {
      addRow(unchecked, row, layout);
      name ||= tidy(cellOf(row, layout, 'pack'));
    }
    for (let next = line + 1; next <= lastLine; next++) {
      unchecked.skipped.push({ line: next, why: `It is part of the row on line ${line}.` });
    }
  }
  return { ...unchecked, name };
}

function whySkipped({ line, cells }: Row, header?: Row): string | null {
  if (line === header?.line) return 'It is the header.';
  if (header && line < header.line) return 'It is above the header.';
  if (RULE.test(tidy(cells.join('')))) return 'It has no words.';
  if (header) return cells.join() === header.cells.join() ? 'It repeats the header.' : null;
  return COMMENT.test(cells[0]) ? 'It is a comment or a heading.' : null;
}

/** A meaning in the last column may have commas of its own. */
function withHintWhole(row: Row, { columns, separator }: Layout): Row {
  const last = columns.length - 1;
  if (columns[last] !== 'hint' || !['comma', 'semicolon'].includes(separator)) return row;
  const rest = row.cells.slice(last).filter((cell, at) => at === 0 || cell.startsWith(' '));
  const cells = [...row.cells.slice(0, last), rest.join(String(SEPARATORS[separator]))];
  return rest.length === row.cells.length - last && rest.length > 1 ? { ...row, cells } : row;
}

function cellOf({ cells }: Row, { columns }: Layout, role: Role): string {
  return unguard(cells[columns.indexOf(role)] ?? '');
}

function rowFault(row: Row, header: Row | undefined, layout: Layout): string | null {
  if (row.unclosedQuote) return 'A quotation mark opens here and is never closed.';
  const answer = tidy(cellOf(row, layout, 'answer'));
  if (SPREADSHEET_ERROR.test(answer))
    return `${quoted(answer)} is a spreadsheet’s error, not a phrase.`;
  const { separator, columns } = layout;
  if (separator !== 'comma' && separator !== 'semicolon') return null;
  if (!row.cells.slice(columns.length).some(tidy) && !answerSpills(row, header, layout))
    return null;
  return `This row does not fit the columns. Put quotation marks around text that holds a “${SEPARATORS[separator]}”.`;
}

/** An unquoted "To be, or not to be" would pass for an answer and a rebus of letters. */
function answerSpills({ cells }: Row, header: Row | undefined, { columns }: Layout): boolean {
  const next = columns.indexOf('answer') + 1;
  if (!header || next === 0) return false;
  const prose = cells.length === header.cells.length ? /^ \p{Ll}[^[+]*$/u : /^ [^[+]+$/;
  return prose.test(cells[next]?.trimEnd() ?? '') && !header.cells[next]?.startsWith(' ');
}

function addRow(unchecked: UncheckedPack, row: Row, layout: Layout): void {
  const { line } = row;
  const typed = (role: Role): string => {
    const cell = tidy(cellOf(row, layout, role));
    return SPREADSHEET_ERROR.test(cell) ? '' : cell;
  };
  const rebus = typed('rebus');
  // A row with a rebus is an exported one, or an author's, and stands as it is written.
  const read = (role: Role): string => (rebus ? typed(role) : tidy(withoutMarkup(typed(role))));
  const isListed = !rebus && layout.header === 0 && layout.separator === 'tab';
  const answer = isListed ? read('answer').replace(LIST_MARKER, '') : read('answer');
  const accepted = splitWordings(cellOf(row, layout, 'accepted'))
    .map(tidy)
    .filter(Boolean);
  const [category, hint] = [read('category'), read('hint')];
  const isPuzzle = answer || rebus || category || hint || accepted.length > 0;
  if (isPuzzle)
    unchecked.puzzles.push({ line, answer, rebus, category, accepted, ...(hint && { hint }) });

  const [name, value] = [typed('prize'), tidy(cellOf(row, layout, 'value'))];
  if (layout.columns.includes('prize') && (name || value)) {
    const prize = value ? valuedPrize(name, value) : readPrize(name);
    if ('error' in prize) unchecked.problems.push({ line, message: prize.error });
    else unchecked.prizes.push({ line, ...prize });
  } else if (!isPuzzle) {
    unchecked.skipped.push({ line, why: 'It has nothing in the column of answers.' });
  }
}
