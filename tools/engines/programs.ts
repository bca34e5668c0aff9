import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of the programs that is on the PATH, or an error that names the package to install. */
export function findProgram(names: string[], debianPackage: string): string {
  const found = (process.env['PATH'] ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    `${names[0]} is not on the PATH. On Debian: sudo apt-get install ${debianPackage}`,
  );
}
