import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { detectEncoding } from '../../src/engine/files/detect-encoding';
import { Choices } from '../../src/engine/packs/import/choices';
import { ImportTools, importPack } from '../../src/engine/packs/import/import-pack';
import { Source, openSource } from '../../src/engine/packs/import/open-source';
import { LIMITS } from '../../src/engine/packs/pack';
import { planImport } from '../../src/engine/packs/import/plan-import';
import { byLine } from '../../src/engine/packs/files/unchecked-pack';
import { loadPictures, vocabularyOf } from '../library/pictures';
import type { Report } from './verbs';

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder. Give a list, or a CSV, .xlsx or JSON file.',
  EACCES: 'You do not have permission to read this file.',
};

/** Reads a pack as the workshop would. */
export async function checkFile(
  path: string,
  compose: ImportTools['compose'],
  chosen: Partial<Choices> = {},
): Promise<Report> {
  // One byte past the limit is enough to refuse a file of any size.
  const source: Source = await buffer(createReadStream(path, { end: LIMITS.fileBytes })).then(
    (bytes) => openSource(bytes, detectEncoding),
    ({ code = '', message }: NodeJS.ErrnoException) => ({ refused: READ_FAULTS[code] ?? message }),
  );
  const plan = planImport(source, vocabularyOf(loadPictures()), chosen);
  const { problems, skipped, prizes, ...imported } = await importPack(plan, { compose });
  const puzzles = imported.puzzles.map(({ answer, rebus, category, hint }) => ({
    answer,
    rebus,
    category,
    ...(hint && { hint }),
  }));
  const remarks = [
    ...problems.map(({ line, message, kind }) => ({
      line,
      message: kind ? `${message} (--decide ${kind}=…)` : message,
    })),
    ...skipped.map(({ line, why }) => ({ line, message: `Skipped. ${why}` })),
    ...plan.notes.map(({ line, message }) => ({ line, message: `Note: ${message}` })),
  ];
  return {
    data: { puzzles, problems, skipped, notes: plan.notes },
    lines: [
      ...byLine(remarks).map(({ line, message }) => `${path}:${line}: ${message}`),
      ...(plan.encoding ? [`Encoding: ${plan.encoding.chosen ?? plan.encoding.detected}.`] : []),
      `Puzzles read: ${puzzles.length}. Prizes: ${prizes.length}. Problems: ${problems.length}. Skipped: ${skipped.length}.`,
    ],
    failed: problems.length > 0,
  };
}
