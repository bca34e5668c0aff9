import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'terser';
import { runAngular } from './angular';
import { checkBudget } from './budget';
import { SITE } from './library/paths';

// Merges the chunks that the first page needs, which compress better as one.
const status = runAngular(['build', ...process.argv.slice(2)], { NG_BUILD_OPTIMIZE_CHUNKS: '1' });
if (status !== 0) process.exit(status);

// Terser takes about 5% more off what esbuild has minified.
for (const name of readdirSync(SITE).filter((file) => /^(main|chunk)-.*\.js$/.test(file))) {
  const source = readFileSync(join(SITE, name), 'utf8');
  const { code } = await minify(source, { module: true, ecma: 2020, compress: { passes: 2 } });
  writeFileSync(join(SITE, name), code ?? source);
}

process.exitCode = checkBudget() ? 0 : 1;
