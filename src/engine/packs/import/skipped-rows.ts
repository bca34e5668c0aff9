import { SkipReason } from '../files/remarks';
import { tidy } from '../files/unchecked-pack';
import { ColumnLayout } from './choices';
import { ASIDE } from './labelled-lines';
import { withoutMarkup } from './markup';
import { Row, isGapBetween } from './rows';

const COMMENT = /^(?:# \p{L}|##+ )/u;
const RULE = /^[\s:|=_*-]*$/;
const TOTAL = /^(?:grand |sub-?)?totals?:?$/i;
const FIRST_NUMBER = /(?<!\d)1\D*$/;

/** The rows that are surely no puzzle, each with the reason. What is less sure is left in doubt. */
export function rowsToSkip(
  rows: readonly Row[],
  header: Row | undefined,
  layout: ColumnLayout,
): Map<Row, SkipReason> {
  const skips = new Map<Row, SkipReason>();
  for (const row of rows) {
    const why = whySkipped(row, header, layout);
    if (why) skips.set(row, why);
  }
  for (const row of header ? [] : asidesIn(rows)) skips.set(row, { code: 'aside' });
  for (const row of roundAList(rows.filter((one) => !skips.has(one))))
    skips.set(row, { code: 'outside-list' });
  return skips;
}

function whySkipped(
  row: Row,
  header: Row | undefined,
  { columns }: ColumnLayout,
): SkipReason | null {
  const { line, cells } = row;
  if (line === header?.line) return { code: 'header' };
  if (row.hidden) return { code: 'hidden-row' };
  if (header && line < header.line) return { code: 'above-header' };
  if (RULE.test(tidy(cells.join('')))) return { code: 'no-words' };
  if (!/\p{L}/u.test(cells[columns.indexOf('hint')] ?? '') && isTotal(row))
    return { code: 'total' };
  if (header && cells.join() === header.cells.join()) return { code: 'repeated-header' };
  const isAlone = !header || !cells.slice(1).some(tidy);
  return isAlone && COMMENT.test(cells[0]) ? { code: 'comment' } : null;
}

/** The word, and nothing else but sums. */
function isTotal({ cells, uncomputed }: Row): boolean {
  const given = cells
    .map((cell, at) => (uncomputed?.includes(at) ? '0' : tidy(cell)))
    .filter(Boolean);
  const words = given.filter((cell) => /\p{L}/u.test(cell));
  return given.length > 1 && words.length === 1 && TOTAL.test(withoutMarkup(words[0]));
}

/** "Example: …", again and again. Once, it may be a word and its meaning. */
function asidesIn(rows: readonly Row[]): Row[] {
  const labels = rows.map(({ cells }) => /^\W*([\w ]+?)\W*:/.exec(cells.join(':'))?.[1] ?? '');
  const recurs = (label: string): boolean => labels.indexOf(label) < labels.lastIndexOf(label);
  return rows.filter((_, at) => ASIDE.test(labels[at]) && recurs(labels[at]));
}

/** In a list of bullets or numbers: what introduces a run of items, and what signs off. */
function roundAList(rows: readonly Row[]): Row[] {
  const items = rows.filter(({ marker }) => marker);
  if (items.length < 2 || items.length < rows.length / 2) return [];
  const lastItem = items[items.length - 1];
  return rows.filter((row, at) => {
    if (row.marker) return false;
    const text = tidy(withoutMarkup(row.cells.join(' ')));
    const isSetOff = at === 0 || !rows[at - 1].marker || isGapBetween(rows[at - 1], row);
    if (row.line > lastItem.line) return isSetOff && /\s.*[.!?]\P{L}*$/u.test(text);
    const next = items.find(({ line }) => line >= row.line);
    // A copied list often loses its first bullet or number, so an item may look like a heading.
    const isHeading = /:$|^\*\*.*\*\*$/.test(tidy(row.cells.join(':')));
    return isSetOff && (isHeading || FIRST_NUMBER.test(next?.marker ?? ''));
  });
}
