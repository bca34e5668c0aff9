import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkPuzzle } from '../../src/engine/rebus/checker';
import { auditLibrary } from '../library/audit';
import { loadCheckerKit } from '../library/kit';
import { readPuzzleFile } from '../library/puzzles';

const kit = loadCheckerKit();
const CROSSED = 'Keep your fingers crossed';

for (const [answer, rebus] of [
  [CROSSED, '[key]+p y+[oar] / [fin]+[gear]+s / k+[row]+st'],
  ['Great minds think alike', 'gr+8 m+[eye]+nds / th+[ink] [awl]+[eye]+k'],
  ['Welcome to the neighborhood', '[well]+[gum] 2 the / [neigh]+[bear]+[hood]'],
]) {
  test(`the checker passes ${rebus}`, () => assert.deepEqual(checkPuzzle(answer, rebus, kit), []));
}

for (const [answer, rebus, problem] of [
  ['Practice makes perfect', 'practice makes [pear]+f+[egg]+t', /“practice” is spelled out/],
  [
    'Practice makes perfect',
    'prac+tice / m+[egg]+s / [purr]+f+[egg]+t',
    /“practice” is spelled out/,
  ],
  ['Cat and mouse on ice', '[cat] and [mouse] / on [ice]', /Only one picture/],
  ['Peanut', '[pea]+ / [knot]', /2 of the 3 pictures/],
  [CROSSED, '[key]+p / [fin]+[gear]+s / k+[row]+st', /sound like “your”/],
  [CROSSED, '[key]+p y+[oar] / [toe]+s / k+[row]+st', /sound like “fingers”/],
  [CROSSED, 'k+[eel] y+[oar] / [fin]+gers / cro+st', /should carry half/],
  [CROSSED, '[key]+p+y+[oar]+[fin]+[gear]+s+k+[row]+st', /pictures are small/],
  ['Antarctic', '[ant]+[ark]+[tack]', /squares are blank/],
  [CROSSED, '[unicycle]', /no picture of \[unicycle\]/],
] as const) {
  test(`the checker refuses ${rebus}`, () =>
    assert.match(checkPuzzle(answer, rebus, kit).join(), problem));
}

test('the library may not repeat an id or an answer, or lean on one picture', () => {
  const line = `1 | easy | - | ${CROSSED} | [key]+p y+[oar] / [fin]+[gear]+s / k+[row]+st\n`;
  const problems = auditLibrary(readPuzzleFile('x.txt', `# X\n${line.repeat(4)}`), kit);
  const second = problems.filter(({ line }) => line === 3).map(({ message }) => message);
  assert.match(second.join(), /the id 1.*this answer.*\[key\] is in over a quarter/);
});

test('a malformed line is reported with its place', () => {
  assert.throws(
    () => readPuzzleFile('x.txt', '# X\n\n1 | simple | - | A | b'),
    /x\.txt:3: expected/,
  );
});

test('the dictionary gives every pronunciation of a word', () => {
  assert.deepEqual(
    kit.dictionary('read').map((sounds) => sounds.join(' ')),
    ['R EH D', 'R IY D'],
  );
});
