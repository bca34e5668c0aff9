import type { Plan } from '../../../engine/packs/import/plan-import';
import { byLine } from '../../../engine/packs/files/unchecked-pack';
import { problemWords, skipWords } from '../../../words/import';

export interface PreviewRow {
  readonly line: number;
  readonly cells: readonly string[];
  readonly fate: 'puzzle' | 'doubt' | 'problem' | 'skipped';
  /** Why it is no puzzle, or the hint of a puzzle that has no column for one. */
  readonly reason?: string;
}

/**
 * One for each puzzle, problem and skipped line, with those in doubt first. A puzzle's cells are shown
 * as they will be kept.
 */
export function previewRows({ puzzles, problems, skipped, table }: Plan): PreviewRow[] {
  const columns = table?.choices.columns.length ? table.choices.columns : ['answer'];
  const typed = new Map(table?.rows.map(({ line, cells }) => [line, cells]));
  const cellsOn = (line: number): string[] => columns.map((_, at) => typed.get(line)?.[at] ?? '');
  const rows = byLine<PreviewRow>([
    ...puzzles.map(({ line, answer, hint = '', category }): PreviewRow => {
      const kept: Readonly<Partial<Record<string, string>>> = { answer, hint, category };
      return {
        line,
        fate: 'puzzle',
        ...(hint && !columns.includes('hint') && { reason: `Hint: ${hint}` }),
        cells: cellsOn(line).map((cell, at) => kept[columns[at]] ?? cell),
      };
    }),
    ...problems.map((problem): PreviewRow => {
      const { line, refused } = problem;
      return refused === 'in-doubt'
        ? { line, fate: 'doubt', cells: cellsOn(line), reason: 'Decide above.' }
        : { line, fate: 'problem', cells: cellsOn(line), reason: problemWords(problem) };
    }),
    ...skipped.map((skip): PreviewRow => ({
      line: skip.line,
      fate: 'skipped',
      cells: cellsOn(skip.line),
      reason: skipWords(skip),
    })),
  ]);
  return rows.sort((one, other) => Number(other.fate === 'doubt') - Number(one.fate === 'doubt'));
}
