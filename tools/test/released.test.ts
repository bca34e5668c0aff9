import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import released from '../../src/testing/released/library.json';
import { inProject } from '../library/paths';
import { rebus } from './rebus-tool';

// Links, records and packs name puzzles by id and pictures by word, so neither may change.

test('every released puzzle id keeps its answer', () => {
  const listed: { id: string; answer: string }[] = JSON.parse(rebus('list', '--json').stdout);
  const answers = new Map(listed.map(({ id, answer }) => [id, answer]));
  for (const [id, answer] of Object.entries(released.answers)) {
    assert.equal(answers.get(id), answer, `puzzle ${id}`);
  }
});

test('every released picture name keeps a picture', () => {
  const iconWords = readFileSync(inProject('library/pictures/noto.tsv'), 'utf8')
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t')[0]);
  const isDrawn = (word: string): boolean =>
    iconWords.includes(word) || existsSync(inProject('library/pictures/stock', `${word}.svg`));
  assert.deepEqual(
    released.pictures.filter((word) => !isDrawn(word)),
    [],
  );
});
