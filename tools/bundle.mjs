// Plain JavaScript, since the Angular CLI loads it too.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const root = new URL('..', import.meta.url);

/**
 * Bundles a server, so that Node alone can run it. Both paths are from the project's root.
 * @param {string} entry
 * @param {string} folder
 */
export function bundleForNode(entry, folder) {
  const { dependencies } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
  buildSync({
    absWorkingDir: fileURLToPath(root),
    entryPoints: [entry],
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    splitting: true,
    bundle: true,
    // What the engine needs is bundled, as it is for the site.
    external: Object.keys(dependencies),
    platform: 'node',
    format: 'esm',
  });
}
