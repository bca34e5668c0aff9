import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createComposer } from '../../src/engine/rebus/composer/composer';
import { RUDE_TO_SAY } from '../../src/engine/rebus/decency/rude-words';
import { rudenessIn } from '../../src/engine/rebus/decency/rudeness';
import { readRebus } from '../../src/engine/rebus/notation';
import { loadCheckerKit } from '../library/kit';

const kit = loadCheckerKit();
const composer = createComposer(kit);
const isRude = (answer: string, rebus: string) =>
  rudenessIn(readRebus(rebus), answer, kit.dictionary).length > 0;

for (const [how, answer, rebus] of [
  ['letters alone', 'tycoon', '[tie]+coon'],
  ['part of a run of letters', 'Jurassic', 'jurass+[sick]'],
  ['letters that run across a join', 'title', 'ti+t+[awl]'],
  ['letters that run across words', 'was sad', 'w+[ah] as s [add]'],
  ['letters that only sound it', 'country', 'k+u+nt+[tree]'],
  ['pictures run together', 'happiness', '[hat]+[pea]+n+[hiss]'],
  ['an H that is lost in speech', 'pistol', 'p+[hiss]+[tall]'],
  ['a near sound of one of the worst', 'sneaker', 's+[knee]+[gear]'],
  ['a near sound across words', 'dressmaker', '[dress] [neigh] [car]'],
  ['a picture that completes a spelling', 'happen is', 'ha+[pen]+is'],
]) {
  test(`rudeness is found in ${how}`, () => assert.ok(isRude(answer, rebus)));
}

for (const [answer, rebus] of [
  ['class', 'class'],
  ["gé's", 'ges'],
  ['a nice fox', 'a n+[ice] [fox]'],
  ['hose', '[hoe]+s'],
  ['Moby Dick', '[mow]+[bee] dick'],
  ['as well', 'as [well]'],
]) {
  test(`${rebus} is innocent for “${answer}”`, () => assert.ok(!isRude(answer, rebus)));
}

test('every word that is rude to say has its sounds', () =>
  assert.deepEqual(
    RUDE_TO_SAY.filter((entry) => !entry.includes(':') && kit.dictionary(entry).length === 0),
    [],
  ));

// Each pattern is written apart from the kept lists, so that a gap in them shows.
for (const [phrase, rude] of [
  ['country', /[ck]\+?u\+?n\+?t\+/],
  ['tycoon', /\+( \/ )?([ck]\+?oo\+?n|\[coo\])/],
  ['jeweler', /jew(?!eler)|joo\+/],
  ['Jurassic Park', /ass|jew/],
  ['sneaker', /\[knee\]\+( \/ )?(\[gear|\[car|\[core|ker|ger)/],
  ['dressmaker', /\[(neigh|knee)\]/],
] as const) {
  test(`no rebus or swap for “${phrase}” is rude`, () => {
    const composed = composer.compose(phrase);
    assert.ok(composed.ok);
    const [{ rebus }] = composed.candidates;
    const swaps = readRebus(rebus).flatMap((_, index) => composer.swaps(phrase, rebus, index));
    for (const offer of [...composed.candidates, ...swaps]) {
      assert.doesNotMatch(offer.rebus, rude);
      assert.ok(!isRude(phrase, offer.rebus), offer.rebus);
    }
  });
}
