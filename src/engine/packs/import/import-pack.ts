import { Composition } from '../../rebus/composer/compose';
import { LIMITS, PackPrize, PackPuzzle } from '../pack';
import { Problem, Skipped, UncheckedPack, byLine, quoted, refusal } from '../files/unchecked-pack';

export interface ImportTools {
  readonly compose: (phrase: string) => Composition | Promise<Composition>;
  /** The import waits for it, so a page can use it to paint and to take a cancel. */
  readonly onProgress?: (done: number, total: number) => void | Promise<void>;
  readonly signal?: AbortSignal;
}

export interface Imported {
  name: string;
  puzzles: PackPuzzle[];
  prizes: PackPrize[];
  problems: Problem[];
  skipped: Skipped[];
}

/** Composes the rebuses that a plan lacks. Rejects only when the signal aborts. */
export async function importPack(plan: UncheckedPack, tools: ImportTools): Promise<Imported> {
  const { signal, onProgress } = tools;
  signal?.throwIfAborted();
  const puzzles: PackPuzzle[] = [];
  const problems = [...plan.problems];

  for (const [index, { line, ...given }] of plan.puzzles.entries()) {
    try {
      const result = await unlessAborted(withRebus(given, tools), signal);
      if (typeof result === 'string')
        problems.push({ line, message: `${quoted(given.answer)}: ${result}` });
      else puzzles.push(result);
    } catch (error) {
      signal?.throwIfAborted();
      // Every later row would fail too, and half a pack would be doubled by a second try.
      const cause = error instanceof Error ? error.message : '';
      return refusal(`No rebus could be made, so the import stopped. ${cause}`.trim(), line);
    }
    await onProgress?.(index + 1, plan.puzzles.length);
    signal?.throwIfAborted();
  }
  const prizes = plan.prizes.map(({ name, cents }) => ({ name, cents }));
  return { name: plan.name, puzzles, prizes, problems: byLine(problems), skipped: plan.skipped };
}

/** The puzzle with a rebus, or why it has none. Rejects if the composer does. */
async function withRebus(
  puzzle: PackPuzzle,
  { compose }: ImportTools,
): Promise<PackPuzzle | string> {
  if (puzzle.rebus) return puzzle;
  const composition = await compose(puzzle.answer);
  if (!composition.ok) return composition.error;
  const best = composition.candidates.find(({ rebus }) => rebus.length <= LIMITS.rebusLength);
  return best ? { ...puzzle, rebus: best.rebus } : 'No rebus fits the board.';
}

/** A cancel does not wait for the composer, which may still be loading. */
function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
