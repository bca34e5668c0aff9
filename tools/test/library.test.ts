import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readPicture } from '../../src/engine/rebus/art/artwork';
import { CANVAS, overlap } from '../../src/engine/rebus/art/grid';
import { layOut } from '../../src/engine/rebus/art/layout';
import { renderRebus } from '../../src/engine/rebus/art/render';
import { inTwoTones } from '../../src/engine/rebus/art/two-tone';
import { readRebus, wordsOf } from '../../src/engine/rebus/notation';
import { hear, soundsRight } from '../../src/engine/rebus/phonetics/hearing';
import { strainLimit, strainsOf } from '../../src/engine/rebus/phonetics/strains';
import { DIFFICULTIES } from '../../src/engine/rebus/puzzle';
import { spokenWords } from '../../src/engine/rebus/words';
import { seededRandom } from '../../src/engine/random';
import { loadCheckerKit } from '../library/kit';
import { loadPictures, shippedSvg } from '../library/pictures';
import { loadDealtPuzzles } from '../library/puzzles';

const { dictionary, lettering } = loadCheckerKit();
const pictures = loadPictures();
const puzzles = loadDealtPuzzles().map((puzzle) => ({ ...puzzle, clues: readRebus(puzzle.rebus) }));
// An answer of a very different length is refused too easily to be worth the time.
const byLength = puzzles.toSorted((one, other) => one.answer.length - other.answer.length);
const pairs = byLength.flatMap((one, index) =>
  byLength
    .slice(Math.max(0, index - 50), index + 51)
    .flatMap((other) => (other === one ? [] : [[one, other]])),
);

test('the library has the range that the game promises', () => {
  const count = (fits) => puzzles.filter(fits).length;
  assert.ok(puzzles.length >= 600);
  assert.ok(count(({ answer }) => answer.split(' ').length >= 4) >= 250);
  assert.ok(count(({ difficulty }) => difficulty === 'easy') >= 150);
  assert.ok(count(({ forChildren }) => forChildren) >= 200);
  for (const { category } of puzzles)
    assert.ok(count((one) => one.category === category) >= 30, category);
  for (const level of DIFFICULTIES)
    assert.ok(count(({ difficulty }) => difficulty === level) >= 40, level);
  assert.ok(pictures.size >= 700);
  assert.ok([...pictures.values()].filter(({ meaning }) => meaning).length >= 100);
});

test('every picture has a pronunciation, and is drawn with shapes that need no font', () => {
  for (const [word, picture] of pictures) {
    assert.ok(dictionary(word).length > 0, word);
    assert.doesNotMatch(
      readPicture(shippedSvg(word, picture)).shapes,
      /<(text|image|style|script)|style=/,
      word,
    );
  }
});

test('a picture of a colour keeps it in two-tone, and no other does', () => {
  const isRepainted = (word: string) => {
    const { shapes } = readPicture(shippedSvg(word, pictures.get(word)));
    return inTwoTones(shapes, { dark: '#000000', light: '#ffffff' }) !== shapes;
  };
  assert.deepEqual(['blue', 'bee'].map(isRepainted), [false, true]);
});

test('in every puzzle nothing overlaps or is cut off, and words are further apart than joins', () => {
  for (const { id, clues } of puzzles) {
    const layout = layOut(clues, lettering);
    const boxes = [...layout.clues.map(({ box }) => box), ...layout.pluses];
    boxes.forEach((box, index) => {
      const inside = overlap(box, { x: 0, y: 0, ...CANVAS }) / (box.width * box.height);
      assert.ok(
        inside > 0.9999 && boxes.slice(index + 1).every((other) => !overlap(box, other)),
        id,
      );
    });
    const gaps = (joined: boolean) =>
      layout.clues.slice(1).flatMap(({ clue, box }, index) => {
        const before = layout.clues[index].box;
        const sameRow = Math.abs(box.y + box.height / 2 - before.y - before.height / 2) < 1;
        return sameRow && clue.joined === joined ? [box.x - before.x - before.width] : [];
      });
    assert.ok(Math.min(...gaps(false)) > 1.1 * Math.max(0, ...gaps(true)), id);
    assert.doesNotMatch(renderRebus(layout, pictures), /NaN|undefined|<text|<title/, id);
  }
});

const passes = (clues, answer) =>
  strainsOf(clues, answer, dictionary).length <= strainLimit(answer) &&
  soundsRight(hear(clues, answer, dictionary));

test('the checker refuses a rebus paired with another puzzle’s answer', (context) => {
  const passed = pairs.filter(([one, other]) => passes(one.clues, other.answer));
  context.diagnostic(`${pairs.length - passed.length} of ${pairs.length} refused`);
  assert.deepEqual(
    passed.map(([one, other]) => `${one.rebus}: ${other.answer}`),
    [],
  );
});

const random = seededRandom('mutations');
const allWords = puzzles.flatMap(({ clues }) => wordsOf(clues));
const spelling = (word) => word.map(({ text }) => text).join();
const MUTATIONS = {
  missing: (words, index) => words.toSpliced(index, 1),
  'swapped for another': (words, index) =>
    words.with(
      index,
      random.pick(allWords.filter((word) => spelling(word) !== spelling(words[index]))),
    ),
  'swapped with the next': (words, index, said) =>
    words[index + 1] && said[index] !== said[index + 1]
      ? words.toSpliced(index, 2, words[index + 1], words[index])
      : null,
};

for (const [name, mutate] of Object.entries(MUTATIONS)) {
  test(`the checker refuses a rebus with one word ${name}`, (context) => {
    const mutants = puzzles.flatMap(({ answer, clues }) =>
      wordsOf(clues).flatMap((_, index, words) => {
        const mutant = mutate(words, index, spokenWords(answer));
        return mutant ? [{ answer, clues: mutant.flat() }] : [];
      }),
    );
    // A word drawn at random is now and then a fair sound-alike, as [ant] is for "and".
    const allowed = name === 'swapped for another' ? 0.005 : 0;
    const passed = mutants.filter(({ clues, answer }) => passes(clues, answer));
    context.diagnostic(`${mutants.length - passed.length} of ${mutants.length} refused`);
    assert.ok(
      passed.length <= mutants.length * allowed,
      passed.map(({ answer, clues }) => `${answer}: ${spelling(clues)}`).join('\n'),
    );
  });
}
