import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { ImportTools, Imported, importPack } from '../../src/engine/packs/import-pack';
import { LIMITS } from '../../src/engine/packs/pack';
import { refusal } from '../../src/engine/packs/unchecked-pack';
import { loadPictures, vocabularyOf } from '../library/pictures';
import type { Report } from './verbs';

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder. Give a CSV or JSON file.',
  EACCES: 'You do not have permission to read this file.',
};

/** Reads a pack as the workshop would. */
export async function checkFile(path: string, compose: ImportTools['compose']): Promise<Report> {
  // One byte past the limit is enough to refuse a file of any size.
  const imported: Imported = await buffer(createReadStream(path, { end: LIMITS.fileBytes })).then(
    (bytes) => importPack(bytes, { vocabulary: vocabularyOf(loadPictures()), compose }),
    ({ code = '', message }: NodeJS.ErrnoException) => refusal(READ_FAULTS[code] ?? message),
  );
  const { problems, prizes } = imported;
  const puzzles = imported.puzzles.map(({ answer, rebus, category }) => ({
    answer,
    rebus,
    category,
  }));
  return {
    data: { puzzles, problems },
    lines: [
      ...problems.map(({ line, message }) => `${path}:${line}: ${message}`),
      `Puzzles read: ${puzzles.length}. Prizes: ${prizes.length}. Problems: ${problems.length}.`,
    ],
    failed: problems.length > 0,
  };
}
