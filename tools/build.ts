import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'terser';
import { checkBudget } from './budget';
import { SITE, inProject } from './library/paths';

const angular = spawnSync(
  process.execPath,
  [inProject('node_modules/@angular/cli/bin/ng.js'), 'build', ...process.argv.slice(2)],
  // Merges the chunks that the first page needs, which compress better as one.
  { stdio: 'inherit', env: { ...process.env, NG_BUILD_OPTIMIZE_CHUNKS: '1' } },
);
if (angular.status !== 0) process.exit(angular.status ?? 1);

// Terser takes about 5% more off what esbuild has minified.
for (const name of readdirSync(SITE).filter((file) => /^(main|chunk)-.*\.js$/.test(file))) {
  const source = readFileSync(join(SITE, name), 'utf8');
  const { code } = await minify(source, { module: true, ecma: 2020, compress: { passes: 2 } });
  writeFileSync(join(SITE, name), code ?? source);
}

process.exitCode = checkBudget() ? 0 : 1;
