import { sum } from '../../numbers';
import { isMostlyLatin } from '../../rebus/letters';
import { isFigures } from '../../rebus/sums';
import { plainWords } from '../../rebus/words';
import { tidy } from '../files/unchecked-pack';
import { Separator } from './choices';
import { ROWS_SAMPLED, bestHeader, hasPicture } from './guess-layout';
import { isSplit } from './headings';
import { isLabelled } from './labelled-lines';
import { LIST_MARKER, Row, countRows, filled, rowsOf } from './rows';

const CELL_SEPARATORS: readonly Separator[] = ['tab', 'semicolon', 'comma', 'bar'];
/** These part a line once, into a word and its meaning. */
const PAIR_SEPARATORS: readonly Separator[] = ['dash', 'colon', 'script'];
/** In a sum a dash, a colon or a comma may be part of the figures, so the surest mark comes first. */
const MARKS_IN_SUMS: readonly (readonly [RegExp, Separator])[] = [
  [/\t/, 'tab'],
  [/[;；]/, 'semicolon'],
  [/[=＝→]/, 'dash'],
  [/, |，/, 'comma'],
  [/\S: |：/, 'colon'],
  [/,(?!\d{3}\b)/, 'comma'],
];
const LONGEST_TERM = 4;

export function guessSeparator(text: string): Separator {
  if (/^ *\|.*\| *\n *\|?[ :|-]+$/m.test(text)) return 'bar';
  if (isLabelled(sample(text, 'none'))) return 'labels';
  const [headed] = [...CELL_SEPARATORS, 'dash' as const]
    .map((separator) => ({ separator, ...bestHeader(sample(text, separator)) }))
    .filter(({ row }) => row)
    .sort((one, other) => (other.score ?? 0) - (one.score ?? 0));
  if (headed?.row && headed.row.cells.length > 1) return headed.separator;

  const lines = text.split('\n').filter(tidy);
  const ofSums = separatorOfSums(lines);
  if (ofSums) return ofSums;
  if (lines.every((line) => /^\d+\t/.test(line)) && !countRows(lines)) return 'tab';
  // A greeting or a heading has no say in how the items are parted.
  const items = lines.filter((line) => LIST_MARKER.test(line));
  const unmarked = (items.length >= Math.max(2, lines.length / 3) ? items : lines)
    .map((line) => line.replace(LIST_MARKER, ''))
    .join('\n');
  const ofPairs = PAIR_SEPARATORS.find((separator) => partsMostOnce(sample(unmarked, separator)));
  // Under a single heading, commas belong to the phrases.
  const candidates = headed ? [] : CELL_SEPARATORS;
  const ofCells = candidates.find((one) => partsMostCells(sample(unmarked, one), one));
  if (ofCells === 'tab' || ofCells === 'bar') return ofCells;
  const isOutranked = ofCells === 'semicolon' || (!!ofPairs && ofPairs !== 'script');
  const ofSpaced = candidates.find(
    (one) => !isOutranked && partsSpacedPairs(sample(unmarked, one)),
  );
  // A meaning may hold other marks, which come after the one that parts it from its word.
  const reach = (separator: Separator): number =>
    sum(sample(unmarked, separator).map(({ cells }) => cells[0].length));
  const found = [ofCells, ofSpaced, ofPairs].flatMap((separator) => separator ?? []);
  return found.sort((one, other) => reach(one) - reach(other)).at(0) ?? 'none';
}

function sample(text: string, separator: Separator): Row[] {
  const rows: Row[] = [];
  for (const row of rowsOf(text, separator)) {
    if (row.cells.some(tidy) && rows.push(row) === ROWS_SAMPLED) break;
  }
  return rows;
}

function separatorOfSums(lines: readonly string[]): Separator | undefined {
  const figures = lines.filter(isFigures);
  const isInMost = (mark: RegExp): boolean =>
    figures.filter((line) => mark.test(line)).length > Math.max(1, 0.6 * lines.length);
  return MARKS_IN_SUMS.find(([mark]) => isInMost(mark))?.[1];
}

/** A few titles may have a colon or a dash of their own. */
function partsMostOnce(rows: readonly Row[]): boolean {
  return rows.filter(({ cells }) => cells[1]).length > Math.max(1, 0.6 * rows.length);
}

function partsMostCells(rows: readonly Row[], separator: Separator): boolean {
  const split = rows.filter((row) =>
    separator === 'tab' || separator === 'bar' ? filled(row) > 1 : isSplit(row),
  );
  return rows.some(({ cells }) => hasPicture(cells[1] ?? '')) || split.length > rows.length / 2;
}

/** "Perro, dog" on nearly every line. A saying repeats a word, and a row of words has no longer part. */
function partsSpacedPairs(rows: readonly Row[]): boolean {
  const parted = rows.filter((row) => filled(row) > 1);
  const pairs = parted.filter(({ cells }) => {
    const [term, ...rest] = cells.map(plainWords);
    const echoes =
      rest.length === 1 &&
      rest[0].length === term.length &&
      term.length > 1 &&
      rest[0].some((word) => term.includes(word));
    const isOneMeaning =
      rest.length === 1 ||
      rest.some((words) => words.length > term.length + 1) ||
      isMostlyLatin(cells[0]) !== isMostlyLatin(cells[1]);
    return term.length <= LONGEST_TERM && !echoes && isOneMeaning;
  });
  return parted.length >= Math.max(3, 0.75 * rows.length) && pairs.length >= 0.5 * parted.length;
}
