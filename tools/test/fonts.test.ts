import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createFont, woff2 } from 'fonteditor-core';
import { FONT_PACKAGES, fontFiles, fontLicenseFile } from '../library/fonts';
import { loadLettering } from '../library/lettering';

/** Every word of every name that a font's licence reserves. */
const reserved = FONT_PACKAGES.flatMap((font) => {
  const names = /with Reserved Font Names? (".*")/.exec(
    readFileSync(fontLicenseFile(font), 'utf8'),
  );
  return names?.[1].match(/(?<=")\w[\w ]*(?=")/g)?.flatMap((name) => name.split(' ')) ?? [];
});
const RESERVED_WORD = new RegExp(reserved.join('|'), 'i');

test('the reserved names are those that the notices list', () =>
  assert.deepEqual(
    new Set(reserved),
    new Set(['Abril', 'Fatface', 'Lilita', 'One', 'Alfa', 'Slab']),
  ));

test('each font that ships keeps its copyright line, and goes by no reserved name', async () => {
  await woff2.init();
  for (const [path, file] of await fontFiles()) {
    const { copyright, ...names } = createFont(file, { type: 'woff2' }).get().name;
    assert.match(copyright, /^Copyright .*20\d\d/, path);
    assert.match(names.fontFamily, /^Studio /, path);
    assert.doesNotMatch(Object.values(names).join(), RESERVED_WORD, path);
  }
});

test('the rebus’s outlines go by no reserved name', () =>
  assert.doesNotMatch(Object.keys(loadLettering()).join(), RESERVED_WORD));
