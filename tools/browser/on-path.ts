import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of the programs that is on the PATH, or else in one of `otherFolders`. */
export function findOnPath(names: string[], otherFolders: string[] = []): string | undefined {
  return [...(process.env['PATH'] ?? '').split(delimiter), ...otherFolders]
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}
