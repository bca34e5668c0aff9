import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkPuzzle } from '../../src/engine/rebus/checker';
import { readRebus } from '../../src/engine/rebus/notation';
import { explainStrain, strainsOf } from '../../src/engine/rebus/phonetics/strains';
import { withRomanNumeralsRead } from '../../src/engine/rebus/roman-numerals';
import { auditLibrary } from '../library/audit';
import { grade } from '../library/difficulty';
import { loadCheckerKit } from '../library/kit';
import { readPuzzleFile } from '../library/puzzles';

const kit = loadCheckerKit();
const CROSSED = 'Keep your fingers crossed';
const CALM = ['The calm before the storm', 'the [caw]+m / [bee]+4 the / st+[oar]+m'] as const;

function strains(answer: string, notation: string) {
  const rebus = readRebus(notation);
  return strainsOf(rebus, answer, kit.dictionary).map((strain) => explainStrain(strain, rebus));
}

for (const [answer, rebus] of [
  ['Two peas in a pod', '2 [pea]+s / [inn] a / [paw]+d'],
  CALM,
  ['Who turned out the lights?', '[hoot] [urn]+d / [out] the / l+[eye]+ts'],
]) {
  test(`the checker passes ${rebus}, with no strain`, () => {
    assert.deepEqual(checkPuzzle(answer, rebus, kit), []);
    assert.deepEqual(strains(answer, rebus), []);
  });
}

for (const [what, answer, rebus] of [
  ['an unstressed vowel', 'bacon', 'b+"a"+[can]'],
  ['a swallowed vowel', 'needle', '[knee]+dl'],
  ['a consonant doubled across a join', 'penny', '[pen]+[knee]'],
  ['one consonant for two across words', 'big game', 'big [aim]'],
  ['S for Z', 'eyes', '[ice]'],
  ['N for NG', 'sing', 's+[in]'],
  ['one TH for the other', 'breathe', 'b+[wreath]'],
  ['SH for ZH', 'vision', 'vi+[shin]'],
  ['caught for cot', 'pod', '[paw]+d'],
  ['a Roman numeral', 'Henry VIII', '[hen]+ry the 8+th'],
]) {
  test(`${what} is no strain`, () => assert.deepEqual(strains(answer, rebus), []));
}

for (const [answer, rebus, explained] of [
  [
    'dogs',
    '[duck]+s',
    [
      '[duck] strains “dogs”: it has the vowel of “hut” for the vowel of “hot”.',
      '[duck] strains “dogs”: it has the sound K for the sound G.',
    ],
  ],
  ['put', '[foot]', ['[foot] strains “put”: it has the sound F for the sound P.']],
  ['be', '[pea]', ['[pea] strains “be”: it has the sound P for the sound B.']],
  ['you and me', '"u" [hand] me', ['[hand] strains “and”: it adds the sound H.']],
  ['hold on', '[hole] [on]', ['[hole] strains “hold”: it drops the sound D.']],
  [
    'store',
    '[star]',
    ['[star] strains “store”: it has the vowel of “hot” for the vowel of “core”.'],
  ],
  ['happy', 'hap', ['hap strains “happy”: it drops the vowel of “see”.']],
] as const) {
  test(`the checker says how ${rebus} strains “${answer}”`, () =>
    assert.deepEqual(strains(answer, rebus), explained));
}

for (const [answer, rebus, problem] of [
  ['Have a nice weekend', '[half] a n+[ice] / [wick]+[hand]', /4 strains; it may have 1/],
  [
    'Helicopter pilot',
    '[heel]+[ah]+ / [cup]+[door] / [pie]+l+[hut]',
    /4 strains.*\[door\] strains “helicopter”/,
  ],
  ['The calm before the storm', 'the [gum] / [pea]+4 the / st+[oar]+m', /3 strains; it may have 2/],
  ['Practice makes perfect', 'practice makes [pear]+f+[egg]+t', /“practice” is spelled out/],
  [
    'Practice makes perfect',
    'prac+tice / m+[egg]+s / [purr]+f+[egg]+t',
    /“practice” is spelled out/,
  ],
  ['Cat and mouse', '[cat] [end] / [mouse]', /Only one picture/],
  ['Cat and mouse on ice', '[cat] and [mouse] / on [ice]', /Only two pictures/],
  ['Peanut', '[pea]+ / [knot]', /2 of the 3 pictures/],
  [CROSSED, '[key]+p / [fin]+[gear]+s / k+[row]+st', /sound like “your”/],
  [CROSSED, '[key]+p y+[oar] / [toe]+s / k+[row]+st', /sound like “fingers”/],
  [CROSSED, 'k+"e"+p y+[oar] / [fin]+gers / cro+st', /should carry 40%/],
  [CROSSED, '[key]+p+y+[oar]+[fin]+[gear]+s+k+[row]+st', /pictures are small/],
  ['Antarctic', '[ant]+[ark]+[tack]', /squares are blank/],
  ['John Hancock', 'j+[on] / [hand]+[caw]+k', /\[caw\]\+k may look or sound rude/],
  [CROSSED, '[unicycle]', /no picture of \[unicycle\]/],
] as const) {
  test(`the checker refuses ${rebus}`, () =>
    assert.match(checkPuzzle(answer, rebus, kit).join(), problem));
}

for (const [typed, read] of [
  ['Henry VIII', 'Henry the eighth'],
  ['henry viii', 'henry the eighth'],
  ['Elizabeth I', 'Elizabeth the first'],
  ['World War II', 'World War 2'],
  ['World War I ended', 'World War 1 ended'],
  ['Chapter XL', 'Chapter 40'],
  ['Rocky IV', 'Rocky 4'],
  ...[
    'Malcolm X',
    'Mary I love you',
    'The King and I',
    'Cake mix',
    'Washington DC',
    'An IV drip',
    'Level mix',
  ].map((same) => [same, same]),
]) {
  test(`“${typed}” is read as “${read}”`, () => assert.equal(withRomanNumeralsRead(typed), read));
}

function audit(lines: string) {
  return auditLibrary(readPuzzleFile('x.txt', `# X\n${lines}`), kit)
    .map(({ message }) => message)
    .join('\n');
}

test('the library may not repeat an id or an answer, or lean on one picture', () => {
  const line = `1 | easy | - | ${CALM.join(' | ')}\n`;
  assert.match(audit(line.repeat(5)), /the id 1.*this answer.*\[caw\] is in over a fifth/s);
});

test('the library uses no picture that people misname', () =>
  assert.match(audit(`1 | easy | - | ${CALM.join(' | ')}`), /People call \[oar\] something else/));

test('a puzzle with a strain is not easy, and may not be over half of the library', () => {
  const problems = audit('1 | easy | child | You and me | "u" [hand] / m+"e"');
  assert.match(problems, /marked easy, but measures/);
  assert.match(problems, /1 of 1 puzzles have a strain/);
});

test('a retired puzzle need only be drawable and decent', () => {
  const retired = (answer: string, rebus: string) =>
    audit(`# Retired\n1 | easy | - | ${answer} | ${rebus}`);
  assert.equal(retired('Dogs', '[duck]+s'), '');
  assert.match(retired('Dogs', '[unicycle]'), /no picture/);
  assert.match(retired('John Hancock', 'j+[on] / [hand]+[caw]+k'), /rude/);
});

test('a strain, or an answer that children lack, means more squares must be open', () => {
  const squares = (rebus: string, forChildren: boolean) =>
    grade({ answer: CALM[0], rebus, forChildren }, kit).squares;
  assert.ok(squares(CALM[1], true) < squares(CALM[1], false));
  assert.ok(squares(CALM[1], true) < squares(CALM[1].replace('bee', 'pea'), true));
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
