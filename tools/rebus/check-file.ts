import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { detectEncoding } from '../../src/engine/files/detect-encoding';
import { ImportChoices } from '../../src/engine/packs/import/choices';
import { ImportTools, importPack } from '../../src/engine/packs/import/import-pack';
import { openSource } from '../../src/engine/packs/import/open-source';
import { LIMITS, PackLanguage, PackPuzzle, languageOf } from '../../src/engine/packs/pack';
import { planImport } from '../../src/engine/packs/import/plan-import';
import { AtLine, byLine } from '../../src/engine/packs/files/unchecked-pack';
import { unpackWords } from '../../src/engine/rebus/judge/word-list';
import { languageName } from '../../src/words/languages';
import { noteWords, problemWords, skipWords } from '../../src/words/import';
import { loadPictures, vocabularyOf } from '../library/pictures';
import { wordFile } from '../library/word-file';

/** What a verb prints. */
export interface Report {
  /** Printed with --json. */
  readonly data: unknown;
  readonly lines: readonly string[];
  readonly failed?: boolean;
}

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder. Give a list, or a CSV, .xlsx or JSON file.',
  EACCES: 'You do not have permission to read this file.',
};

/** What --json prints. */
interface Checked extends PackLanguage {
  readonly puzzles: readonly Omit<PackPuzzle, 'accepted'>[];
  readonly problems: readonly AtLine<{ message: string; doubt?: boolean; kind?: string }>[];
  readonly skipped: readonly AtLine<{ why: string }>[];
  readonly notes: readonly AtLine<{ message: string }>[];
}

/** Reads a pack as the workshop would. */
export async function checkFile(
  path: string,
  compose: ImportTools['compose'],
  chosen: Partial<ImportChoices> = {},
): Promise<Report> {
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(path, { end: LIMITS.fileBytes })).catch(
    ({ code = '', message }: NodeJS.ErrnoException) => READ_FAULTS[code] ?? message,
  );
  if (typeof bytes === 'string') {
    return report(path, {
      puzzles: [],
      problems: [{ line: 1, message: bytes }],
      skipped: [],
      notes: [],
    });
  }
  const plan = planImport(
    await openSource(bytes, detectEncoding),
    vocabularyOf(loadPictures()),
    chosen,
    unpackWords(wordFile().everyday),
  );
  const { puzzles, problems, skipped, prizes } = await importPack(plan, { compose });
  const data: Checked = {
    ...languageOf(plan),
    puzzles: puzzles.map(({ answer, rebus, category, hint }) => ({
      answer,
      rebus,
      category,
      ...(hint && { hint }),
    })),
    problems: problems.map((problem) => ({
      line: problem.line,
      message: problemWords(problem),
      ...(problem.refused === 'in-doubt' && { doubt: true, kind: problem.kind }),
    })),
    skipped: skipped.map((skip) => ({ line: skip.line, why: skipWords(skip) })),
    notes: plan.notes.map((note) => ({ line: note.line, message: noteWords(note) })),
  };
  return report(path, data, prizes.length, plan.encoding?.chosen ?? plan.encoding?.detected);
}

function report(path: string, data: Checked, prizes = 0, encoding?: string): Report {
  const { puzzles, problems, skipped, notes, language, meaningLanguage } = data;
  const remarks = [
    ...problems.map(({ line, message, kind }) => ({
      line,
      message: kind ? `${message} (--decide ${kind}=…)` : message,
    })),
    ...skipped.map(({ line, why }) => ({ line, message: `Skipped. ${why}` })),
    ...notes.map(({ line, message }) => ({ line, message: `Note: ${message}` })),
  ];
  return {
    data,
    lines: [
      ...byLine(remarks).map(({ line, message }) => `${path}:${line}: ${message}`),
      ...(encoding === undefined ? [] : [`Encoding: ${encoding}.`]),
      ...(language ? [`Language: ${languageName(language)}.`] : []),
      ...(meaningLanguage ? [`Meanings: ${languageName(meaningLanguage)}.`] : []),
      `Puzzles read: ${puzzles.length}. Prizes: ${prizes}. Problems: ${problems.length}. Skipped: ${skipped.length}.`,
    ],
    failed: problems.length > 0,
  };
}
