import { basename } from 'node:path';
import { buildSync } from 'esbuild';
import { ROSTER_FILE } from '../src/engine/library/library-files';
import { editPage } from './edit-page';
import { inProject } from './library/paths';

/**
 * Adds the script that fetches the first puzzle while the app's own is still arriving. Angular
 * cannot build it: it takes any second entry for Zone.js, and then rewrites every async function.
 */
export function addHeadStart(site: string): void {
  const { metafile } = buildSync({
    entryPoints: [inProject('src/head-start.ts')],
    entryNames: '[name]-[hash]',
    outdir: site,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    minify: true,
    metafile: true,
  });
  const script = basename(Object.keys(metafile.outputs)[0]);
  editPage(site, (html) => {
    const [main] = /<script.*?<\/script>/.exec(html) ?? [''];
    const early =
      `<script src="${script}" type="module" blocking="render"></script>${main}` +
      `<link rel="preload" href="library/${ROSTER_FILE}" as="fetch" crossorigin>`;
    return html.replace(main, '').replace('<title>', `${early}$&`);
  });
}
