import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { spelledOutWords } from '../../src/engine/rebus/checker';
import { drawingFault } from '../../src/engine/rebus/drawing-fault';
import { createComposer } from '../../src/engine/rebus/composer/composer';
import { picturesOf, readRebus } from '../../src/engine/rebus/notation';
import { strainsOf } from '../../src/engine/rebus/phonetics/strains';
import { hear, soundsRight } from '../../src/engine/rebus/phonetics/hearing';
import { loadCheckerKit } from '../library/kit';
import { loadDealtPuzzles } from '../library/puzzles';
import { loadLexicon } from '../library/words';
import { rebus as runTool } from './rebus-tool';

const kit = loadCheckerKit();
const composer = createComposer(kit);
const lexicon = loadLexicon();
const word = fc.oneof(
  fc.nat(lexicon.length - 1).map((index) => lexicon[index]),
  fc.stringMatching(/^[a-zé0-9]{1,6}('s)?$/).filter((text) => !/\d{3}/.test(text)),
);
const phrases = fc.array(word, { minLength: 1, maxLength: 2 }).map((words) => words.join(' '));

function candidates(phrase: string) {
  const composition = composer.compose(phrase);
  assert.ok(composition.ok, phrase);
  return composition.candidates;
}

test('a phrase gets several different rebuses, the first of which passes the checker', () => {
  const found = candidates('Paper airplane contest').map(({ rebus }) => rebus);
  assert.ok(new Set(found.map((rebus) => picturesOf(readRebus(rebus)).join())).size >= 3);
  assert.deepEqual(composer.advise('Paper airplane contest', found[0]), []);
});

test('neither a rebus nor a swap has [van] for “than”', () => {
  const phrase = 'Better late than never';
  const offers = [...candidates(phrase), ...composer.swaps(phrase, '[bed]+r l+8 than nev+r', 4)];
  assert.deepEqual(
    offers.filter(({ rebus }) => rebus.includes('[van]')),
    [],
  );
});

test('of either word, only the first is drawn', () => {
  assert.deepEqual(candidates('Hit the sack/hay'), candidates('Hit the sack'));
});

test('a rebus of either word gets the advice that it would get alone', () => {
  for (const phrase of ['Hit the sack', 'Hit the hay']) {
    const [{ rebus }] = candidates(phrase);
    assert.deepEqual(composer.advise('Hit the sack/hay', rebus), composer.advise(phrase, rebus));
  }
});

test('initials on both sides of a slash are all drawn', () => {
  assert.deepEqual(candidates('AC/DC'), candidates('AC DC'));
});

test('Roman numerals are said, not spelled', () => {
  assert.match(candidates('Henry VIII')[0].rebus, /8\+th/);
  assert.match(candidates('World War II')[0].rebus, /2$/);
});

test('short phrases get pictures', () => {
  for (const phrase of ['Blew it', 'Let it go', 'Oh no', 'Try me', 'Who is it?', 'Be good'])
    assert.ok(candidates(phrase)[0].pictureShare > 0, phrase);
});

test('no picture that people misname is offered', () => {
  for (const word of kit.unclear)
    assert.ok(
      candidates(word).every(({ rebus }) => !rebus.includes(`[${word}]`)),
      word,
    );
});

test('a review marks the strained clue, and offers the same rebus with it mended', () => {
  const { marks, fairer } = composer.review('Put the cart away', '[foot] the / [car]+t a+[weight]');
  assert.deepEqual(
    marks.map(({ clue }) => clue),
    [0, 5],
  );
  assert.match(fairer, /^[^f]* the \/ \[car\]\+t a\+\[weight\]$/);
});

test('a review marks a rebus that is nearly all letters, and offers pictures', () => {
  const { marks, fairer } = composer.review('Paper airplane', 'paper / [air]+plane');
  assert.match(marks[0].message, /nearly all letters/);
  assert.ok(picturesOf(readRebus(fairer)).length >= 3);
  assert.deepEqual(composer.review('Paper airplane', fairer), { marks: [] });
});

test('first candidates for the library’s answers sound right and are mostly pictures', () => {
  const firsts = loadDealtPuzzles()
    .filter((_, index) => index % 3 === 0)
    .map(({ answer }) => {
      const rebus = readRebus(candidates(answer)[0].rebus);
      const hearing = hear(rebus, answer, kit.dictionary);
      return [hearing.pictureShare, +soundsRight(hearing), +!spelledOutWords(answer, rebus).length];
    });
  [0.55, 0.95, 0.8].forEach((least, column) => {
    const mean = firsts.reduce((total, row) => total + row[column], 0) / firsts.length;
    assert.ok(mean >= least, `${mean} < ${least}`);
  });
});

test('puns beat plain pictures, which beat letters, and a picture may cross words', () => {
  assert.equal(candidates('tea')[0].rebus, '[tee]');
  assert.equal(candidates('sponge')[0].rebus, '[sponge]');
  assert.match(candidates('Can dull')[0].rebus, /\[candle\]/);
});

test('digits, accents, apostrophes and names are sounded out', () => {
  assert.match(candidates('Class of 1999')[0].rebus, /1999/);
  assert.deepEqual(candidates('José’s café'), candidates("Jose's cafe"));
  assert.deepEqual(kit.dictionary('zorpin'), []);
  assert.match(candidates('Zorpin')[0].rebus, /\[pin\]/);
});

test('a phrase that cannot be composed says why', () => {
  const refusals: [string, RegExp][] = [
    ['С днём рождения', /English alphabet/],
    [' ?! ', /letters or digits/],
    ['strawberry '.repeat(12), /too long/],
    ['a'.repeat(100_000), /too long/],
  ];
  for (const [phrase, reason] of refusals) {
    const composition = composer.compose(phrase);
    assert.match(composition.ok ? '' : composition.error, reason);
  }
});

test('every candidate and swap can be drawn, the fairest comes first, and the figures are the checker’s', () => {
  fc.assert(
    fc.property(phrases, fc.nat(), (phrase, pick) => {
      const found = candidates(phrase);
      assert.equal(found[0].strains, Math.min(...found.map(({ strains }) => strains)));
      for (const { rebus, pictureShare, strains } of found) {
        assert.equal(strains, strainsOf(readRebus(rebus), phrase, kit.dictionary).length);
        assert.equal(drawingFault(rebus, kit.vocabulary), null);
        assert.equal(pictureShare, hear(readRebus(rebus), phrase, kit.dictionary).pictureShare);
      }
      const [{ rebus }] = found;
      for (const swap of composer.swaps(phrase, rebus, pick % readRebus(rebus).length)) {
        assert.equal(drawingFault(swap.rebus, kit.vocabulary), null);
        assert.notEqual(swap.rebus, rebus);
      }
    }),
    { numRuns: 300 },
  );
});

test('no method throws on any text', () => {
  const text = fc.oneof(fc.string(), fc.string({ unit: 'binary' }), phrases);
  fc.assert(
    fc.property(text, text, fc.integer({ min: -1, max: 3 }), (answer, rebus, index) => {
      composer.compose(answer);
      composer.advise(answer, rebus);
      composer.review(answer, rebus);
      composer.swaps(answer, rebus, index);
      composer.search(answer);
    }),
    { numRuns: 400 },
  );
});

test('a swap changes one clue and keeps the joins and rows', () => {
  const [closest] = composer.swaps('My teapot', 'my / [key]+[pot]', 1);
  assert.match(closest.rebus, /^my \/ \[te[ae]\]\+\[pot\]$/);
});

test('search finds pictures by spelling and by sound', () => {
  assert.equal(composer.search('').length, kit.vocabulary.size);
  assert.equal(composer.search('pair')[0], 'pear');
  assert.ok(composer.search('pengu').includes('penguin'));
});

test('compose reports each phrase, and exits 1 if one cannot be composed', () => {
  const { status, stdout } = runTool('compose', 'Road trip', '你好', '--json');
  const [good, bad] = JSON.parse(stdout);
  assert.equal(status, 1);
  assert.deepEqual(good, { phrase: 'Road trip', candidates: candidates('Road trip') });
  assert.deepEqual(bad.candidates, []);
  assert.match(bad.error, /English alphabet/);
});
