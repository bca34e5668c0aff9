import { drawingFault } from '../rebus/checker';
import { plainWords } from '../rebus/words';
import { Composition } from '../rebus/composer/composer-api';
import { Problem, byLine, refusal } from './draft';
import { LIMITS, PackPrize, PackPuzzle } from './pack';
import { DRAFT_PUZZLE, faultIn } from './pack-schema';
import { checkPrizes } from './prizes';
import { readSource } from './read-source';
import { quoted } from './text';

export interface ImportTools {
  readonly vocabulary: ReadonlySet<string>;
  readonly compose: (phrase: string) => Composition | Promise<Composition>;
  readonly onProgress?: (done: number, total: number) => void;
  readonly signal?: AbortSignal;
}

export interface Imported {
  name: string;
  puzzles: PackPuzzle[];
  prizes: PackPrize[];
  problems: Problem[];
}

const ROWS_BETWEEN_PAUSES = 50;

/** Bytes are a file; a string is pasted text. Rejects only when the signal aborts. */
export async function importPack(
  source: Uint8Array | string,
  tools: ImportTools,
): Promise<Imported> {
  const { signal, onProgress } = tools;
  signal?.throwIfAborted();
  const draft = readSource(source);
  const { prizes, problems } = checkPrizes(draft.prizes);
  const puzzles: PackPuzzle[] = [];
  const kept = new Map<string, number>();

  for (const [index, { line, ...given }] of draft.puzzles.entries()) {
    // The same answer may come again with a rebus of its own.
    const key = (rebus: string): string => `${plainWords(given.answer).join(' ')}\n${rebus}`;
    const twin = kept.get(key(given.rebus));
    let result: PackPuzzle | string;
    try {
      result = twin
        ? `${quoted(given.answer)} is already on line ${twin}.`
        : await unlessAborted(complete(given, tools), signal);
    } catch (error) {
      signal?.throwIfAborted();
      // Every later row would fail too, and half a pack would be doubled by a second try.
      const cause = error instanceof Error ? error.message : '';
      return refusal(`No rebus could be made, so the import stopped. ${cause}`.trim(), line);
    }
    if (typeof result === 'string') {
      problems.push({ line, message: result });
    } else {
      puzzles.push(result);
      kept.set(key(''), line).set(key(result.rebus), line);
    }
    onProgress?.(index + 1, draft.puzzles.length);
    // Lets the page paint and a cancel arrive, even when no row waits for anything.
    if ((index + 1) % ROWS_BETWEEN_PAUSES === 0) await new Promise((done) => setTimeout(done));
    signal?.throwIfAborted();
  }
  const name = draft.name.slice(0, LIMITS.nameLength).replace(/[ \p{Cs}]$/u, '');
  return { name, puzzles, prizes, problems: byLine([...draft.problems, ...problems]) };
}

/** The puzzle with a rebus that can be drawn, or why it has none. Rejects if the composer does. */
async function complete(puzzle: PackPuzzle, tools: ImportTools): Promise<PackPuzzle | string> {
  const fault = faultIn(DRAFT_PUZZLE, puzzle);
  if (fault) return fault;
  const about = (cause: string): string => `${quoted(puzzle.answer)}: ${cause}`;
  if (puzzle.answer.includes('\ufffd')) return about('A letter was lost. Save the file as UTF-8.');
  if (puzzle.rebus) {
    const undrawable = drawingFault(puzzle.rebus, tools.vocabulary);
    return undrawable ? about(undrawable) : puzzle;
  }
  const composition = await tools.compose(puzzle.answer);
  if (!composition.ok) return about(composition.error);
  const best = composition.candidates.find(({ rebus }) => rebus.length <= LIMITS.rebusLength);
  return best ? { ...puzzle, rebus: best.rebus } : about('No rebus fits the board.');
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
