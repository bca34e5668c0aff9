import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { IMPORT_TOOLS } from '../../src/testing/packs';
import { checkFile } from '../rebus/check-file';
import { choicesFrom } from '../rebus/choice-flags';

const folder = mkdtempSync(join(tmpdir(), 'pack-'));
const check = (name: string) => checkFile(join(folder, name), IMPORT_TOOLS.compose);
after(() => rmSync(folder, { recursive: true }));

test('a Windows-1252 file gives its puzzles and problems', async () => {
  writeFileSync(join(folder, 'pack.csv'), 'answer;category\r\nIt\x92s me;Home\r\n?;', 'latin1');
  const { data, failed } = await check('pack.csv');
  assert.deepEqual(data, {
    puzzles: [{ answer: 'It’s me', rebus: '[bee]', category: 'Home' }],
    problems: [{ line: 3, message: 'The answer has no letters or digits.' }],
    skipped: [{ line: 1, why: 'It is the header.' }],
    notes: [],
  });
  assert.equal(failed, true);
});

test('a missing file or a folder gets a plain message', async () => {
  assert.match((await check('missing.csv')).lines[0], /no such file/);
  assert.match((await check('.')).lines[0], /is a folder/);
});

test('flags make the preview’s choices, and a wrong one is named', async () => {
  writeFileSync(join(folder, 'cards.txt'), 'Week 3\nsmall lake;pond');
  const flags = { header: '1', separator: 'semicolon', columns: 'hint, Answer' };
  const { data } = await checkFile(
    join(folder, 'cards.txt'),
    IMPORT_TOOLS.compose,
    choicesFrom(flags),
  );
  assert.deepEqual(data.puzzles, [
    { answer: 'pond', rebus: '[bee]', category: '', hint: 'small lake' },
  ]);
  assert.throws(() => choicesFrom({ columns: 'answer,colour' }), /cannot be “colour”/);
  assert.throws(() => choicesFrom({ columns: 'answer,answer' }), /twice/);
  assert.throws(() => choicesFrom({ header: 'first' }), /takes a number/);
});

test('a line in doubt is a problem until a flag decides it', async () => {
  writeFileSync(join(folder, 'weeks.txt'), 'Week 1\nrain, train, paint');
  const { data } = await check('weeks.txt');
  assert.deepEqual(
    data.problems.map(({ line, doubt, kind }) => ({ line, doubt, kind })),
    [
      { line: 1, doubt: true, kind: 'heading' },
      { line: 2, doubt: true, kind: 'several' },
    ],
  );
  const choices = choicesFrom({ decide: 'heading=leave,several=split' });
  const decided = await checkFile(join(folder, 'weeks.txt'), IMPORT_TOOLS.compose, choices);
  assert.deepEqual(
    decided.data.puzzles.map(({ answer }) => answer),
    ['rain', 'train', 'paint'],
  );
  assert.throws(() => choicesFrom({ decide: 'heading=burn' }), /cannot be “burn”/);
});

test('a flag names the encoding', async () => {
  writeFileSync(join(folder, 'mac.txt'), 'Caf\x8e', 'latin1');
  const choices = choicesFrom({ encoding: 'macintosh' });
  const { data } = await checkFile(join(folder, 'mac.txt'), IMPORT_TOOLS.compose, choices);
  assert.equal(data.puzzles[0].answer, 'Café');
});

test('a flag names the language, and no rebus is composed in it', async () => {
  const path = join(folder, 'latin.txt');
  writeFileSync(path, 'canis\tdog\naqua\twater\n');
  const { data } = await checkFile(path, IMPORT_TOOLS.compose, choicesFrom({ language: 'Latin' }));
  const { language, puzzles } = data;
  assert.deepEqual([language, ...puzzles.map(({ rebus }) => rebus)], ['la', '', '']);
  assert.throws(() => choicesFrom({ language: 'Elvish' }), /--language takes a name or a code/);
});
