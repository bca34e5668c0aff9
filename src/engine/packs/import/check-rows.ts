import { drawingFault } from '../../rebus/drawing-fault';
import { phraseFault } from '../../rebus/composer/phrase';
import { plainWords } from '../../rebus/words';
import { LIMITS, PackPuzzle, UNCOMPOSED_PUZZLE, faultIn } from '../pack';
import { checkPrizes } from '../prizes';
import { AtLine, Problem, UncheckedPack, byLine, quoted, refusal } from '../files/unchecked-pack';

/** Keeps the puzzles and prizes that can be played, and makes a problem of each of the others. */
export function checkRows(
  unchecked: UncheckedPack,
  vocabulary: ReadonlySet<string>,
): UncheckedPack {
  for (const kind of ['puzzles', 'prizes'] as const) {
    const extra = unchecked[kind].at(LIMITS[kind]);
    const message = `A pack holds at most ${LIMITS[kind]} ${kind}. Split this one into smaller packs.`;
    if (extra) return refusal(message, extra.line);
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
    const message = twin
      ? `${quoted(answer)} is already on line ${twin}.`
      : faultOf(puzzle, vocabulary);
    if (message) problems.push({ line, message });
    else lineOf.set(key(''), line).set(key(rebus), line);
    return message ? [] : puzzle;
  });
  const taken = new Set([...puzzles, ...problems].map(({ line }) => line));
  const prizesAlone = prizes.flatMap(({ line }) =>
    taken.has(line) ? [] : { line, why: 'It holds a prize, and no puzzle.' },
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

function faultOf(puzzle: PackPuzzle, vocabulary: ReadonlySet<string>): string | null {
  const fault = faultIn(UNCOMPOSED_PUZZLE, puzzle);
  if (fault) return fault;
  const { answer, rebus } = puzzle;
  const cause = answer.includes('\ufffd')
    ? 'A letter was lost. Choose another encoding, or save the file as UTF-8.'
    : rebus
      ? drawingFault(rebus, vocabulary)
      : phraseFault(answer);
  return cause && `${quoted(answer)}: ${cause}`;
}

/** A long category or hint is no reason to lose the puzzle. */
function shortened(puzzle: AtLine<PackPuzzle>, notes: Problem[]): AtLine<PackPuzzle> {
  const cut = (what: string, text: string, most: number): string => {
    if (text.length <= most) return text;
    notes.push({ line: puzzle.line, message: `The ${what} is shortened to ${most} characters.` });
    return `${text.slice(0, most - 1).replace(/ \S*$|\p{Cs}$/u, '')}…`;
  };
  const hint = puzzle.hint && cut('hint', puzzle.hint, LIMITS.hintLength);
  return {
    ...puzzle,
    category: cut('category', puzzle.category, LIMITS.categoryLength),
    ...(hint && { hint }),
  };
}
