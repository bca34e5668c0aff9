import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Rewrites the built site's index.html. */
export function editPage(site: string, edit: (html: string) => string): void {
  const page = join(site, 'index.html');
  writeFileSync(page, edit(readFileSync(page, 'utf8')));
}
