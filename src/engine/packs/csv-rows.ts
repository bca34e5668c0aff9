import { tidy } from './unchecked-pack';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  readonly unclosedQuote: boolean;
}

/**
 * The rows that are not blank, from text whose lines end in \n; '' as separator gives one cell a row.
 * A cell counts as quoted only if its closing quote ends it. CSV libraries instead read on to the
 * next quote, so a rebus that starts with "u", or one stray quote, would swallow the later rows.
 */
export function* readRows(text: string, separator: string): Generator<Row> {
  const end = `[${separator}\\n]`;
  const cell = new RegExp(`(?: *"([^"]*(?:""[^"]*)*)" *|([^${separator}\\n]*))(${end}|$)`, 'y');
  let line = 1;
  while (cell.lastIndex < text.length) {
    const row = { line, cells: [] as string[], unclosedQuote: false };
    for (let match = cell.exec(text); match; match = cell.exec(text)) {
      const [whole, inQuotes, bare, ending] = match;
      row.cells.push(bare ?? inQuotes.replaceAll('""', '"'));
      if (bare?.trimStart().startsWith('"') && bare.split('"').length % 2 === 0) {
        row.unclosedQuote = true;
      }
      line += whole.split('\n').length - 1;
      if (!ending || ending === '\n') break;
    }
    if (row.cells.some(tidy)) yield row;
  }
}
