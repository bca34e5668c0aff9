import { PackPuzzle } from '../pack';
import { AtLine, tidy } from '../files/unchecked-pack';
import { ColumnLayout } from './choices';
import { optionColumns } from './headings';
import { withoutMarkup } from './markup';
import { Row } from './rows';

type Puzzle = AtLine<PackPuzzle>;

const POINTERS = /^(?:(?:option|answer|choice) ?)?\(?[1-8a-h][.)]?(?: ?[,;] ?[1-8a-h])*$/i;

/** The options that "2", "B" or "1,3" points at. None if it is no pointer, or points at nothing. */
export function optionsPointedAt(pointer: string, options: readonly string[]): string[] {
  if (!POINTERS.test(pointer)) return [];
  const places =
    pointer
      .toLowerCase()
      .replace(/^\p{L}{6}/u, '')
      .match(/[1-8a-h]/g) ?? [];
  const chosen = places.map((place) => options[(Number(place) || parseInt(place, 36) - 9) - 1]);
  return chosen.every(Boolean) ? chosen : [];
}

export function cellsIn({ cells }: Row, columns: readonly number[]): string[] {
  return columns.map((at) => tidy(withoutMarkup(cells[at] ?? '')));
}

/**
 * A quiz's "Correct answer" may give an option's number or letter, and then the option is the
 * answer. It may also give the option itself, which in a quiz of sums is a number too. So it is
 * taken for a pointer only if some row cannot be read the other way.
 */
export function optionReader(
  rows: readonly Row[],
  header: Row | undefined,
  { columns }: ColumnLayout,
): (puzzle: Puzzle, row: Row) => Puzzle {
  const options = optionColumns(header);
  const points = rows.some((row) => {
    const [[answer], offered] = [cellsIn(row, [columns.indexOf('answer')]), cellsIn(row, options)];
    return !offered.includes(answer) && optionsPointedAt(answer, offered).length > 0;
  });
  return (puzzle, row) => {
    const [answer, ...others] = points
      ? optionsPointedAt(puzzle.answer, cellsIn(row, options))
      : [];
    return answer ? { ...puzzle, answer, accepted: [...puzzle.accepted, ...others] } : puzzle;
  };
}
