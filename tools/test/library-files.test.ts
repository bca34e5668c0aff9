import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pictureFile, volumeFile } from '../../src/engine/library/library-files';
import { readDictionaryFile } from '../../src/engine/rebus/phonetics/dictionary';
import { libraryFiles } from '../assets/library-files';
import { loadCheckerKit } from '../library/kit';
import { loadPuzzles } from '../library/puzzles';
import { loadLexicon } from '../library/words';

const files = new Map(libraryFiles());
const text = (path: string) => files.get(`library/${path}`)!;
const json = (path: string) => JSON.parse(text(path));
const kit = loadCheckerKit();

test('the catalogue lists every puzzle in the order of its id, as a number', () => {
  const ids = loadPuzzles().map(({ id }) => Number(id));
  assert.deepEqual(
    json('catalogue.json').map(({ id }) => id),
    ids.sort((one, other) => one - other).map(String),
  );
});

test('each puzzle is in its volume', () => {
  for (const { id, rebus } of loadPuzzles())
    assert.equal(json(volumeFile(id)).find((puzzle) => puzzle.id === id).rebus, rebus);
});

test('each picture is the same in its own file and in the file of all', () => {
  const all = json('pictures.json');
  assert.deepEqual(new Set(Object.keys(all)), kit.vocabulary);
  for (const word of kit.vocabulary) assert.equal(all[word], text(pictureFile(word)));
});

test('the workshop’s dictionary says what the full one says', () => {
  const dictionary = readDictionaryFile(text('dictionary.txt'));
  for (const word of [...loadLexicon(), "don't", 'awl', 'constructor'])
    assert.deepEqual(dictionary(word), kit.dictionary(word));
});

test('a dictionary that is cut short is refused', () =>
  assert.throws(() => readDictionaryFile(text('dictionary.txt').slice(0, -1)), /incomplete/));
