import { decodeText } from '../decode-text';
import { drawingFault } from '../rebus/checker';
import { Composition } from '../rebus/composer/compose';
import { plainWords } from '../rebus/words';
import { LIMITS, PackPrize, PackPuzzle, UNCOMPOSED_PUZZLE, faultIn } from './pack';
import { checkPrizes } from './prizes';
import { readCsv } from './read-csv';
import { looksLikeJson, readJson } from './read-json';
import { Problem, UncheckedPack, byLine, quoted, refusal } from './unchecked-pack';

export interface ImportTools {
  readonly vocabulary: ReadonlySet<string>;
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
}

const TOO_LARGE = `A pack can be at most ${LIMITS.fileBytes / 1e6} MB. Split this one into smaller packs.`;
const NOT_TEXT =
  'This file is not plain text. If it is a spreadsheet or a document, save it as CSV and import that.';
/** Comes along when a list is copied from a chat. */
const CODE_FENCE = /^```\w* *$/gm;

/** Bytes are a file; a string is pasted text. Rejects only when the signal aborts. */
export async function importPack(
  source: Uint8Array | string,
  tools: ImportTools,
): Promise<Imported> {
  const { signal, onProgress } = tools;
  signal?.throwIfAborted();
  const unchecked = readSource(source);
  const { prizes, problems } = checkPrizes(unchecked.prizes);
  const puzzles: PackPuzzle[] = [];
  const lineOf = new Map<string, number>();

  for (const [index, { line, ...given }] of unchecked.puzzles.entries()) {
    // The same answer may come again with a rebus of its own.
    const key = (rebus: string): string => `${plainWords(given.answer).join(' ')}\n${rebus}`;
    const twin = lineOf.get(key(given.rebus));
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
      lineOf.set(key(''), line).set(key(result.rebus), line);
    }
    await onProgress?.(index + 1, unchecked.puzzles.length);
    signal?.throwIfAborted();
  }
  const name = unchecked.name.slice(0, LIMITS.nameLength).replace(/[ \p{Cs}]$/u, '');
  return { name, puzzles, prizes, problems: byLine([...unchecked.problems, ...problems]) };
}

/** The puzzle with a rebus that can be drawn, or why it has none. Rejects if the composer does. */
async function complete(puzzle: PackPuzzle, tools: ImportTools): Promise<PackPuzzle | string> {
  const fault = faultIn(UNCOMPOSED_PUZZLE, puzzle);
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

/** Tells the kind of file by its content, and refuses whatever is over a limit. */
function readSource(source: Uint8Array | string): UncheckedPack {
  const pasted = typeof source === 'string';
  const size = (pasted ? new TextEncoder().encode(source) : source).length;
  if (size > LIMITS.fileBytes) return refusal(TOO_LARGE);
  const decoded = pasted ? source : decodeText(source);
  if (decoded === null) return refusal(NOT_TEXT);

  const text = decoded
    .replace(/^\ufeff+/, '')
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replace(CODE_FENCE, '');
  const unchecked = looksLikeJson(text) ? readJson(text) : readCsv(text);
  for (const kind of ['puzzles', 'prizes'] as const) {
    const extra = unchecked[kind].at(LIMITS[kind]);
    const message = `A pack holds at most ${LIMITS[kind]} ${kind}. Split this one into smaller packs.`;
    if (extra) return refusal(message, extra.line);
  }
  const found = unchecked.puzzles.length + unchecked.prizes.length + unchecked.problems.length;
  return found > 0 ? unchecked : refusal('There are no puzzles here. Put one phrase on each line.');
}
