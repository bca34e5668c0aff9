import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inProject } from '../library/paths';

const SOURCES = [
  'library',
  'tools/assets',
  'tools/library',
  'src/engine/rebus',
  'src/engine/library',
];
const STAMP = inProject('generated/stamp');

function fingerprint(): string {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' }).map((file) =>
      join(folder, file),
    ),
  );
  const hash = createHash('sha256');
  for (const file of [...files.sort(), 'package.json', 'package-lock.json']) {
    if (statSync(inProject(file)).isFile()) hash.update(file).update(readFileSync(inProject(file)));
  }
  return hash.digest('hex');
}

const current = fingerprint();

export function isFresh(): boolean {
  return existsSync(STAMP) && readFileSync(STAMP, 'utf8') === current;
}

export function stamp(): void {
  writeFileSync(STAMP, current);
}
