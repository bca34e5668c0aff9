import type { Plan } from '../../../engine/packs/plan-import';
import { byLine } from '../../../engine/packs/unchecked-pack';

export interface PreviewRow {
  readonly line: number;
  readonly cells: readonly string[];
  readonly fate: 'puzzle' | 'problem' | 'skipped';
  /** Why it is no puzzle. */
  readonly reason?: string;
}

/** One for each puzzle, problem and skipped line. A puzzle's cells are shown as they will be kept. */
export function previewRows({ puzzles, problems, skipped, table }: Plan): PreviewRow[] {
  const columns = table?.choices.columns ?? ['answer'];
  const typed = new Map(table?.rows.map(({ line, cells }) => [line, cells]));
  const cellsOn = (line: number): string[] => columns.map((_, at) => typed.get(line)?.[at] ?? '');
  return byLine<PreviewRow>([
    ...puzzles.map(({ line, answer, hint = '', category }): PreviewRow => {
      const kept: Readonly<Partial<Record<string, string>>> = { answer, hint, category };
      return {
        line,
        fate: 'puzzle',
        cells: cellsOn(line).map((cell, at) => kept[columns[at]] ?? cell),
      };
    }),
    ...problems.map(({ line, message }): PreviewRow => ({
      line,
      fate: 'problem',
      cells: cellsOn(line),
      reason: message,
    })),
    ...skipped.map(({ line, why }): PreviewRow => ({
      line,
      fate: 'skipped',
      cells: cellsOn(line),
      reason: why,
    })),
  ]);
}
