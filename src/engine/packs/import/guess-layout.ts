import { range } from '../../numbers';
import { Role, Separator } from './choices';
import { headerScore, isAboutAPerson, isSplit, rolesByHeading } from './headings';
import { LIMITS } from '../pack';
import { LABELLED_COLUMNS, isLabelled } from './labelled-lines';
import { LIST_MARKER, Row, filled, rowsOf } from './rows';
import { tidy } from '../files/unchecked-pack';

const ROWS_SAMPLED = 30;
const CELL_SEPARATORS: readonly Separator[] = ['tab', 'semicolon', 'comma', 'bar'];
/** An item's letter, a code such as "M5-01", a tick or an address. */
const NO_WORD = /^(?:[a-z][.)]|\S*\d\S*|true|false|\S+@\S+|https?:\S+)$/i;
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
  const top = rows.filter(filled).slice(0, 2 * ROWS_SAMPLED);
  // Markdown rules its header off, whatever the headings are.
  const rule = top.findIndex(({ cells }) => cells.length > 2 && /^[ :-]+$/.test(cells.join('')));
  const namesFigures = top.length > 2 && top[0].cells.some((_, at) => headsFigures(top, at));
  const namesPeople = top.length > 1 && filled(top[0]) > 1 && top[0].cells.some(isAboutAPerson);
  return (
    bestHeader(top)?.row ?? top[rule - 1] ?? (namesFigures || namesPeople ? top[0] : undefined)
  );
}

/** Words above a column of numbers or dates, in a row as full as those below it. */
function headsFigures([first, ...below]: readonly Row[], column: number): boolean {
  const hasFigures = ({ cells }: Row): boolean => /^\P{L}*\d\P{L}*$/u.test(cells[column] ?? '');
  const isWords = ({ cells }: Row): boolean => /^\D*\p{L}\D*$/u.test(cells[column]);
  const isTable = filled(first) > 2 && filled(first) >= filled(below[0]);
  return isTable && !isQuestion(first.cells[0]) && isWords(first) && below.every(hasFigures);
}

export function guessSeparator(text: string): Separator {
  if (/^ *\|.*\| *\n *\|?[ :|-]+$/m.test(text)) return 'bar';
  if (isLabelled(sample(text, 'none'))) return 'labels';
  const [headed] = [...CELL_SEPARATORS, 'dash' as const]
    .map((separator) => ({ separator, ...bestHeader(sample(text, separator)) }))
    .filter(({ row }) => row)
    .sort((one, other) => (other.score ?? 0) - (one.score ?? 0));
  if (headed?.row && headed.row.cells.length > 1) return headed.separator;

  // A greeting or a heading has no say in how the items are parted.
  const lines = text.split('\n').filter(tidy);
  const items = lines.filter((line) => LIST_MARKER.test(line));
  const unmarked = (items.length >= Math.max(2, lines.length / 3) ? items : lines)
    .map((line) => line.replace(LIST_MARKER, ''))
    .join('\n');
  const partsMost = (separator: Separator): boolean => {
    const rows = sample(unmarked, separator);
    if (separator === 'dash' || separator === 'colon') {
      // A few titles may have a colon or a dash of their own.
      return rows.filter(({ cells }) => cells[1]).length > Math.max(1, 0.6 * rows.length);
    }
    const split = rows.filter((row) =>
      separator === 'tab' || separator === 'bar' ? filled(row) > 1 : isSplit(row),
    );
    return rows.some(({ cells }) => hasPicture(cells[1] ?? '')) || split.length > rows.length / 2;
  };
  // Under a single heading, commas belong to the phrases.
  const candidates = [...(headed ? [] : CELL_SEPARATORS), 'dash' as const, 'colon' as const];
  return candidates.find(partsMost) ?? 'none';
}

function isQuestion(cell: string): boolean {
  return cell.endsWith('?');
}

function hasPicture(cell: string): boolean {
  return /\[[a-z]+\]/i.test(cell);
}

/** By the headings if they name an answer or a prize, and otherwise by what the columns hold. */
function guessColumns(rows: readonly Row[], header: Row | undefined, separator: Separator): Role[] {
  if (separator === 'labels') return [...LABELLED_COLUMNS];
  if (separator === 'dash' || separator === 'colon') {
    // A title such as “Idioms – Week 3” names the answers, and says nothing of what follows them.
    const named = header ? rolesByHeading(header) : [];
    return named.slice(1).some((role) => role !== 'ignore') ? named : ['answer', 'hint'];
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
  // A column that repeats itself, or that names people, is the last to be taken for the answers.
  const isUnlikely = (at: number): number =>
    Number(repeats(columns[at]) || isAboutAPerson(header?.cells[at]));
  for (const at of range(width).sort((one, other) => isUnlikely(one) - isUnlikely(other))) {
    const role = roleByContent(columns[at], roles);
    const isSpare = role !== 'answer' && isAboutAPerson(header?.cells[at]);
    if (roles[at] === 'ignore' && !roles.includes(role) && !isSpare) roles[at] = role;
  }
  if (roles.includes('answer')) return roles;
  // Nothing but questions has words, so the answers are numbers.
  const beside = columns.findIndex((cells, at) => at > roles.indexOf('hint') && cells.length > 0);
  const answers = roles.includes('hint') && beside > 0 ? beside : roles.indexOf('hint');
  return roles.map((role, at) => (at === Math.max(0, answers) ? 'answer' : role));
}

function repeats(cells: readonly string[]): boolean {
  return new Set(cells).size <= (cells.length * 2) / 3;
}

function roleByContent(cells: readonly string[], taken: readonly Role[]): Role {
  const worded = cells.filter(
    (cell) => /\p{L}/u.test(cell.replace(LIST_MARKER, '')) && !NO_WORD.test(cell),
  );
  if (worded.length <= cells.length / 2) return 'ignore';
  if (cells.filter(isQuestion).length > cells.length / 2) return 'hint';
  if (!taken.includes('answer')) return 'answer';
  if (cells.some(hasPicture)) return 'rebus';
  return repeats(cells) && cells.every(({ length }) => length <= LIMITS.categoryLength)
    ? 'category'
    : 'hint';
}

/** A hidden column is no part of the guess, unless it alone is headed as the answers. */
export function guessShownColumns(
  rows: readonly Row[],
  header: Row | undefined,
  separator: Separator,
  hiddenColumns: readonly number[],
): Role[] {
  const without =
    (columns: readonly number[]) =>
    (row: Row): Row => ({ ...row, cells: row.cells.filter((_, at) => !columns.includes(at)) });
  const answersIn = (row?: Row): number => (row ? rolesByHeading(row).indexOf('answer') : -1);
  const showsAnswers = answersIn(header && without(hiddenColumns)(header)) >= 0;
  const unused = hiddenColumns
    .filter((at) => showsAnswers || at !== answersIn(header))
    .sort((one, other) => one - other);
  const shown = rows.filter(({ hidden }) => !hidden).map(without(unused));
  const roles = guessColumns(shown, header && without(unused)(header), separator);
  for (const at of unused.filter((column) => rows.some(({ cells }) => column < cells.length)))
    roles.splice(at, 0, 'ignore');
  return roles;
}
