// An import that the linter cannot resolve passes in silence, so these show that its rules bite.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';

const eslint = new ESLint();

/** The rules about imports that a file would break if it began with this line. */
async function brokenBy(filePath: string, line: string) {
  const [{ messages }] = await eslint.lintText(line, { filePath });
  return messages.flatMap(({ ruleId }) => (ruleId?.includes('import') ? ruleId : []));
}

const CYCLE = ['import-x/no-cycle'];
const UPWARDS = ['no-restricted-imports'];

for (const [what, file, line, broken] of [
  ['a cycle within a folder', 'rebus/judge/ear', "import { Guess } from './guess';", CYCLE],
  ['a cycle of types', 'rebus/judge/ear', "import type { Guess } from './guess';", CYCLE],
  ['a longer cycle', 'rebus/judge/word-list', "import { Guess } from './guess';", CYCLE],
  ['an import of a higher folder', 'packs/new', "import { x } from '../show/show';", UPWARDS],
  ['a loose file’s import of a round', 'new', "import { x } from './rounds/round';", UPWARDS],
] as const) {
  test(`the linter refuses ${what}`, async () => {
    assert.deepEqual(await brokenBy(`src/engine/${file}.ts`, line), broken);
  });
}

test('the linter allows an import of a lower folder', async () => {
  const line = "import { LIMITS } from '../packs/pack';";
  assert.deepEqual(await brokenBy('src/engine/show/new.ts', line), []);
});
