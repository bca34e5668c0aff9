import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { shrinkScripts } from '../shrink';
import { withoutUnusedMethods } from '../unused-methods';

test('shrinking shortens private names alike in all scripts, and keeps names that are data', async (context) => {
  const site = mkdtempSync(join(tmpdir(), 'site-'));
  context.after(() => rmSync(site, { recursive: true }));
  const files = {
    'package.json': '{"type":"module"}',
    'index.html': 'main-A.js',
    'chunk-B.js': 'const readInnards = (thing) => thing.frameworkInnards; export { readInnards };',
    'main-A.js': `
      export const data = { 'Dune Buggy': 1, 'Go-Kart': 2, gamesBefore: 3, lookedUpByText: 4 };
      export const key = 'lookedUpByText';
      export const innards = (await import('./chunk-B.js')).readInnards({ frameworkInnards: 5 });`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(site, name), text);
  await shrinkScripts(site);

  const main = join(site, readFileSync(join(site, 'index.html'), 'utf8'));
  const { data, innards } = await import(pathToFileURL(main).href);
  assert.deepEqual(
    [Object.keys(data), innards],
    [['Dune Buggy', 'Go-Kart', 'gamesBefore', 'lookedUpByText'], 5],
  );
  assert.doesNotMatch(readFileSync(main, 'utf8'), /frameworkInnards/);
});

test('only methods that no script mentions are cut', () => {
  const [main] = withoutUnusedMethods([
    'class A{called(){}idle(){return class{inner(){}}}get unread(){}byText(){}toString(){}}',
    'a.called(),a["byText"]()',
  ]);
  assert.equal(main, 'class A{called(){}byText(){}toString(){}}');
});
