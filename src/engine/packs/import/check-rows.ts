import { drawingFault } from '../../rebus/drawing-fault';
import { phraseFault } from '../../rebus/composer/phrase';
import { plainWords } from '../../rebus/words';
import { ImportFault } from '../files/remarks';
import { LIMITS, PackPuzzle, UNCOMPOSED_PUZZLE, faultIn } from '../pack';
import { checkPrizes } from '../prizes';
import { AtLine, Note, Skipped, UncheckedPack, byLine, refusal } from '../files/unchecked-pack';

/** Keeps the puzzles and prizes that can be played, and makes a problem of each of the others. */
export function checkRows(
  unchecked: UncheckedPack,
  vocabulary: ReadonlySet<string>,
): UncheckedPack {
  for (const kind of ['puzzles', 'prizes'] as const) {
    const extra = unchecked[kind].at(LIMITS[kind]);
    if (extra) return refusal({ refused: `${kind}-overflow` }, extra.line);
  }
  const { prizes, problems: ofPrizes } = checkPrizes(unchecked.prizes);
  const problems = [...unchecked.problems, ...ofPrizes];
  const notes = [...unchecked.notes];
  const lineOf = new Map<string, number>();
  const puzzles = unchecked.puzzles.flatMap((given) => {
    const puzzle = shortened(given, notes);
    const { line, answer, rebus } = puzzle;
    // The same answer may come again with a rebus of its own.
    const key = (of: string): string => `${plainWords(answer).join(' ')}\n${of}`;
    const twin = lineOf.get(key(rebus));
    const fault: ImportFault | null = twin
      ? { refused: 'repeated-answer', answer, first: twin }
      : faultOf(puzzle, vocabulary);
    if (fault) problems.push({ line, ...fault });
    else lineOf.set(key(''), line).set(key(rebus), line);
    return fault ? [] : puzzle;
  });
  const taken = new Set([...puzzles, ...problems].map(({ line }) => line));
  const prizesAlone = prizes.flatMap(({ line }): Skipped | [] =>
    taken.has(line) ? [] : { line, code: 'prize-alone' },
  );
  return {
    name: unchecked.name.slice(0, LIMITS.nameLength).replace(/[ \p{Cs}]$/u, ''),
    puzzles,
    prizes,
    problems: byLine(problems),
    skipped: byLine([...unchecked.skipped, ...prizesAlone]),
    notes,
  };
}

function faultOf(puzzle: PackPuzzle, vocabulary: ReadonlySet<string>): ImportFault | null {
  const unfit = faultIn(UNCOMPOSED_PUZZLE, puzzle);
  if (unfit) return unfit;
  const { answer, rebus } = puzzle;
  if (answer.includes('\ufffd')) return { refused: 'lost-letter', answer };
  const fault = rebus ? drawingFault(rebus, vocabulary) : phraseFault(answer);
  return fault && { refused: 'no-rebus', answer, fault };
}

/** A long category or hint is no reason to lose the puzzle. */
function shortened(puzzle: AtLine<PackPuzzle>, notes: Note[]): AtLine<PackPuzzle> {
  const cut = (part: 'hint' | 'category', text: string, most: number): string => {
    if (text.length <= most) return text;
    notes.push({ line: puzzle.line, code: `${part}-shortened` });
    return `${text.slice(0, most - 1).replace(/ \S*$|\p{Cs}$/u, '')}…`;
  };
  const hint = puzzle.hint && cut('hint', puzzle.hint, LIMITS.hintLength);
  return {
    ...puzzle,
    category: cut('category', puzzle.category, LIMITS.categoryLength),
    ...(hint && { hint }),
  };
}
