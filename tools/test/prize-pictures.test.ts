import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAG_PRIZES, REAL_PRIZES } from '../../src/engine/rounds/wall/prizes';
import { RULESETS } from '../../src/engine/rounds/wall/rulesets/rulesets';
import { range } from '../../src/engine/numbers';
import { loadPrizeDrawings } from '../library/pictures';

const drawings = loadPrizeDrawings();

test('there is a drawing for each prize, special square and wrapped gift, and for nothing else', () => {
  const wanted = [
    ...[...REAL_PRIZES, ...GAG_PRIZES].map(({ id }) => id),
    ...new Set(RULESETS.flatMap(({ specials }) => Object.keys(specials))),
    ...RULESETS.flatMap(({ cashpot }) => cashpot?.prize.id ?? []),
    ...range(12).map((index) => `gift-${index + 1}`),
  ];
  assert.deepEqual(Object.keys(drawings).sort(), wanted.sort());
});

test('no two drawings are the same', () =>
  assert.equal(new Set(Object.values(drawings)).size, Object.keys(drawings).length));

test('each drawing has the one frame, and needs no font or other file', () => {
  for (const [name, svg] of Object.entries(drawings)) {
    assert.match(svg, /^<svg [^>]*viewBox="0 0 100 80"/, name);
    assert.doesNotMatch(svg, /<text|href/, name);
  }
});
