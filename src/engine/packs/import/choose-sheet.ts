import { Sheet } from '../../files/read-workbook';
import { tidy } from '../files/unchecked-pack';
import { guessHeader } from './guess-layout';
import { Row, filled } from './rows';

const COVER_NAME =
  /read ?me|instruction|direction|how to|start here|about|intro|cover|contents|index|notes|help|welcome/i;
const SENTENCE = /^(?:\S+ ){3,}\S+[.!:]$/;
/** Fewer rows than this may be a title page. */
const ENOUGH_ROWS = 3;

export function rowsOfSheet({ rows }: Sheet): Row[] {
  return rows.map((row) => ({ ...row, lastLine: row.line })).filter(filled);
}

/** The number, from 1, of the first sheet among those that look most like a list. */
export function guessSheet(sheets: readonly Sheet[]): number {
  const scores = sheets.map(likeness);
  return scores.indexOf(Math.max(...scores)) + 1 || 1;
}

/** Each trait outweighs all that follow it. */
function likeness(sheet: Sheet): number {
  const rows = rowsOfSheet(sheet).filter(({ hidden }) => !hidden);
  const prose = rows.filter((row) => filled(row) === 1 && SENTENCE.test(tidy(row.cells.join(''))));
  return [
    rows.length > 0,
    !sheet.hidden,
    !COVER_NAME.test(sheet.name),
    prose.length < rows.length / 2,
    rows.length >= ENOUGH_ROWS || !!guessHeader(rows),
  ].reduce((score, trait) => score * 2 + Number(trait), 0);
}
