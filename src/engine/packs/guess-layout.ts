import { range } from '../numbers';
import { Role, Separator } from './choices';
import { headerScore, isSplit, rolesByHeading } from './headings';
import { LIMITS } from './pack';
import { LIST_MARKER, Row, rowsOf } from './rows';
import { tidy } from './unchecked-pack';

const ROWS_SAMPLED = 30;
const CELL_SEPARATORS: readonly Separator[] = ['tab', 'semicolon', 'comma'];
const PACK_ORDER: readonly Role[] = ['answer', 'rebus', 'category', 'accepted'];

function sample(text: string, separator: Separator): Row[] {
  const rows: Row[] = [];
  for (const row of rowsOf(text, separator)) {
    if (row.cells.some(tidy) && rows.push(row) === ROWS_SAMPLED) break;
  }
  return rows;
}

function bestHeader(rows: readonly Row[]): { row: Row; score: number } | undefined {
  return rows
    .slice(0, ROWS_SAMPLED)
    .map((row, index) => ({ row, score: headerScore(rows, index) }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)[0];
}

export function guessHeader(rows: readonly Row[]): Row | undefined {
  return bestHeader(rows.filter(({ cells }) => cells.some(tidy)).slice(0, 2 * ROWS_SAMPLED))?.row;
}

export function guessSeparator(text: string): Separator {
  if (/^ *\|.*\| *\n *\|?[ :|-]+$/m.test(text)) return 'bar';
  const [headed] = [...CELL_SEPARATORS, 'bar' as const, 'dash' as const]
    .map((separator) => ({ separator, ...bestHeader(sample(text, separator)) }))
    .filter(({ row }) => row)
    .sort((one, other) => (other.score ?? 0) - (one.score ?? 0));
  if (headed?.row && headed.row.cells.length > 1) return headed.separator;

  const unmarked = text.replace(new RegExp(LIST_MARKER, 'gmu'), '');
  const partsMost = (separator: Separator): boolean => {
    const rows = sample(unmarked, separator);
    if (separator === 'dash' || separator === 'colon') {
      // A few titles may have a colon or a dash of their own.
      return rows.filter(({ cells }) => cells[1]).length > Math.max(1, 0.6 * rows.length);
    }
    const split = rows.filter((row) => (separator === 'tab' ? row.cells.length > 1 : isSplit(row)));
    return rows.some(({ cells }) => hasPicture(cells[1] ?? '')) || split.length > rows.length / 2;
  };
  // Under a single heading, commas belong to the phrases.
  const candidates = [...(headed ? [] : CELL_SEPARATORS), 'dash' as const, 'colon' as const];
  return candidates.find(partsMost) ?? 'none';
}

function hasPicture(cell: string): boolean {
  return /\[[a-z]+\]/i.test(cell);
}

/** By the headings if they name an answer or a prize, and otherwise by what the columns hold. */
export function guessColumns(
  rows: readonly Row[],
  header: Row | undefined,
  separator: Separator,
): Role[] {
  if (separator === 'dash' || separator === 'colon') {
    return header && header.cells.length > 1 ? rolesByHeading(header) : ['answer', 'hint'];
  }
  const headed = header ? rolesByHeading(header) : [];
  if (headed.includes('answer') || headed.includes('prize')) return headed;
  const body = rows.filter(({ line }) => line > (header?.line ?? 0));
  const width = Math.max(
    1,
    header?.cells.length ?? 0,
    ...body.slice(0, ROWS_SAMPLED).map(({ cells }) => cells.length),
  );
  const columns = range(width).map((at) =>
    body.map(({ cells }) => tidy(cells[at] ?? '')).filter(Boolean),
  );
  if (
    width > 1 &&
    (columns[1].some(hasPicture) || columns[1].length === 0) &&
    columns[0].length > 0 &&
    !header
  ) {
    return range(width).map((at) => PACK_ORDER[at] ?? 'ignore');
  }
  const roles = range(width).map((at) => headed[at] ?? 'ignore');
  columns.forEach((cells, at) => {
    const role = roleByContent(cells, roles);
    if (roles[at] === 'ignore' && !roles.includes(role)) roles[at] = role;
  });
  return roles.includes('answer') ? roles : ['answer', ...roles.slice(1)];
}

function roleByContent(cells: readonly string[], taken: readonly Role[]): Role {
  const worded = cells.filter(
    (cell) => /\p{L}/u.test(cell.replace(LIST_MARKER, '')) && !/^[a-z][.)]$/i.test(cell),
  );
  if (worded.length <= cells.length / 2) return 'ignore';
  if (!taken.includes('answer')) return 'answer';
  if (cells.some(hasPicture)) return 'rebus';
  const repeats = new Set(cells).size <= cells.length / 2;
  return repeats && cells.every(({ length }) => length <= LIMITS.categoryLength)
    ? 'category'
    : 'hint';
}
