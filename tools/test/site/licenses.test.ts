import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { requireBuild } from '../../browser/site';
import { SITE } from '../../library/paths';

test('the site carries the notices that the dictionary’s and the pictures’ packages lack', () => {
  requireBuild();
  const text = readFileSync(join(SITE, 'licenses.txt'), 'utf8');
  assert.match(text, /Copyright \(C\) 1993-2015 Carnegie Mellon University/);
  assert.match(text, /Noto Emoji +\| Google Inc\. +\| Apache-2\.0/);
  assert.match(text, /Apache License\s+Version 2\.0, January 2004/);
});
