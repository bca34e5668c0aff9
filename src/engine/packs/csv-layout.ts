import { Row, readRows } from './csv-rows';

/** What each column may be called, the surest name first. Plurals count too. */
const HEADINGS = {
  answer: ['answer', 'phrase', 'solution', 'puzzle', 'saying', 'idiom', 'sentence', 'word', 'text'],
  rebus: ['rebus', 'rebuse', 'notation', 'rebusnotation'],
  category: ['category', 'categorie', 'topic', 'theme', 'subject'],
  accepted: [
    'accepted',
    'acceptedanswer',
    'alsoaccept',
    'otherwording',
    'alternative',
    'alternate',
  ],
  prize: ['prize', 'prizename', 'reward', 'gift'],
  value: ['value', 'prizevalue', 'price', 'worth', 'amount'],
  pack: ['pack', 'packname'],
};
/** So many of the answer's names are headings even where they could be phrases. */
const SURE_NAMES = 2;
const ROWS_SAMPLED = 30;
const TITLE_ROWS = 5;
const SEPARATORS = ['\t', ';', ','];

export type Column = keyof typeof HEADINGS;

export interface CsvLayout {
  /** '' for a plain list. */
  readonly separator: string;
  readonly header?: Row;
  /** Empty for a table whose columns cannot be told. */
  readonly columns: Partial<Record<Column, number>>;
}

/** A bullet or a number before a list's item. */
export const LIST_MARKER =
  /^ *(?:[•◦▪●‣·\uf0b7]\s*|[-*–—]\s+|\(?\d{1,4}[.)](?:\s+|(?=\p{L}))|\d{1,4}\t)/u;

export function findLayout(text: string, declared?: string): CsvLayout {
  const separators = declared ? [declared] : SEPARATORS;
  const [headed] = separators
    .flatMap((separator) =>
      sample(text, separator).map((header, index) => {
        const layout = { separator, header, columns: columnsOf(header) };
        return { layout, score: headerScore(layout, index) };
      }),
    )
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score);
  if (!headed) return layoutWithoutHeader(text, separators);
  const { layout } = headed;
  return layout.header.cells.length > 1 ? layout : { ...layout, separator: '' };
}

function sample(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  for (const row of readRows(text, separator)) {
    if (rows.push(row) === ROWS_SAMPLED) break;
  }
  return rows;
}

function headingIn(cell: string): string {
  return cell
    .toLowerCase()
    .replace(/\([^()]*\)|[^\p{L}\d]/gu, '')
    .replace(/s$/, '');
}

function columnsOf({ cells }: Row): CsvLayout['columns'] {
  const headings = cells.map(headingIn);
  return Object.fromEntries(
    Object.entries(HEADINGS).flatMap(([column, names]) => {
      const name = names.find((one) => headings.includes(one.replace(/s$/, '')));
      return name ? [[column, headings.indexOf(name.replace(/s$/, ''))]] : [];
    }),
  );
}

/** 0 for a row that is no header. More known columns, then a surer name, score higher. */
function headerScore(
  { separator, header, columns }: Required<CsvLayout>,
  rowsAbove: number,
): number {
  const known = Object.keys(columns).length;
  if (columns.answer === undefined) return known > 1 ? known - 1 : 0;
  const rank = HEADINGS.answer.indexOf(headingIn(header.cells[columns.answer]));
  const score = known + 1 / (rank + 2) + Math.min(header.cells.length, 2) / 1000;
  if (known > 1) return score;
  if (rank < SURE_NAMES) return rowsAbove <= TITLE_ROWS ? score : 0;
  // "Words, words, words" is a phrase.
  return rowsAbove === 0 && (header.cells.length === 1 || isSplit(header, separator)) ? score : 0;
}

/** Whether a row's separators part cells. In a phrase a space follows them, or they mark thousands. */
function isSplit({ cells }: Row, separator: string): boolean {
  if (separator === '\t') return cells.length > 1;
  return cells.some(
    (cell, index) => index > 0 && (cell.includes('[') || !/^(?:\s|\d{3}\b)/.test(cell)),
  );
}

function layoutWithoutHeader(text: string, separators: readonly string[]): CsvLayout {
  const unmarked = text.replace(new RegExp(LIST_MARKER, 'gmu'), '');
  for (const separator of separators) {
    const rows = sample(unmarked, separator);
    const seconds = rows.map(({ cells }) => cells[1]?.trim() ?? '');
    const hasRebus = seconds.some((cell) => /\[[a-z]+\]/i.test(cell));
    const split = rows.filter((row) => isSplit(row, separator));
    if (!hasRebus && split.length <= rows.length / 2) continue;
    const inOrder = hasRebus || seconds.every((cell) => !cell);
    return { separator, columns: inOrder ? { answer: 0, rebus: 1, category: 2, accepted: 3 } : {} };
  }
  return { separator: '', columns: { answer: 0 } };
}
