import { findOnPath } from '../browser/on-path';

/** The first of the programs that is on the PATH, or an error that names the package to install. */
export function findProgram(names: string[], debianPackage: string): string {
  const found = findOnPath(names);
  if (found) return found;
  throw new Error(
    `${names[0]} is not on the PATH. On Debian: sudo apt-get install ${debianPackage}`,
  );
}
