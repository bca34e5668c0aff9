import { Composition } from '../../rebus/composer/compose';
import { ImportFault } from '../files/remarks';
import { LIMITS, PackPrize, PackPuzzle } from '../pack';
import { Problem, Skipped, UncheckedPack, byLine, refusal } from '../files/unchecked-pack';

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
      if ('refused' in result) problems.push({ line, ...result });
      else puzzles.push(result);
    } catch (error) {
      signal?.throwIfAborted();
      // Every later row would fail too, and half a pack would be doubled by a second try.
      const reason = error instanceof Error ? error.message : '';
      return refusal({ refused: 'composer-failed', reason }, line);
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
): Promise<PackPuzzle | ImportFault> {
  if (puzzle.rebus) return puzzle;
  const { answer } = puzzle;
  const composition = await compose(answer);
  if (!composition.ok) return { refused: 'no-rebus', answer, fault: composition };
  const best = composition.candidates.find(({ rebus }) => rebus.length <= LIMITS.rebusLength);
  return best ? { ...puzzle, rebus: best.rebus } : { refused: 'no-rebus-fits', answer };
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
