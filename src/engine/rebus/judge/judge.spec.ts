import { isRightAnswer } from './judge';
import { findNearWords } from './slips';

const LEXICON = ['number', 'house', 'hose', 'horse', 'horses', 'lumber', 'dessert', 'desert'];

const CASES: [answer: string, right: string[], wrong: string[]][] = [
  [
    'To be, or not to be',
    ['TO BE OR NOT TO BE', '2 be or not 2 be', 'tobeornottobe'],
    ['to be', 'to be or to be', ''],
  ],
  [
    'The Phantom of the Opera',
    ['phantom of the opera', 'the phantom of the opra', 'The Phantom of the Opera. '],
    ['the phantom', 'the phantom of the orchestra'],
  ],
  [
    'Call of the Wild',
    ['The Call of the Wild', 'thecallofthewild', 'thecall of the wild'],
    ['call of the child', 'call of the wild or white fang'],
  ],
  [
    'All bark and no bite',
    ['all bark & no bite', "all bark 'n' no bite"],
    ['all bite and no bark'],
  ],
  [
    "There's safety in numbers",
    [
      'there is safety in numbers',
      'theres safety in numbers',
      'There’s safety in numbers',
      "there's saftey in numbers",
      'their is safety in numbers',
      'theirs safety in numbers',
    ],
    ['safety', "there's safety in lumber"],
  ],
  ['Twenty-one gun salute', ['21 gun salute', 'twenty one gun salute'], ['22 gun salute']],
  ['Déjà vu', ['deja vu'], ['vu', '!!!']],
  ['Hot air', ['hot  air!'], ['hot chair', 'not air']],
  ['You are what you eat', ["you're what you eat", 'your what you eat'], ['you are what you beat']],
  ["You can't win", ['you cannot win', 'you can not win', 'you cant win'], ['you can win']],
  ['I do not know', ["I don't know", 'i dont no'], ['I do know']],
  [
    '101 Dalmatians',
    [
      'one hundred and one dalmatians',
      'a hundred and one dalmations',
      'one hundred one dalmatians',
    ],
    ['100 dalmatians'],
  ],
  ['1984', ['nineteen eighty-four'], ['1985']],
  ['Fourth of July', ['4th of July', 'forth of july'], ['5th of July', 'fourth of June']],
  [
    'Hold your horses',
    ["hold you're horses", 'hold your horsse'],
    ['hold your houses', 'hold your', 'hold your horses up'],
  ],
  ['Sahara Desert', ['sahara desrt'], ['sahara dessert']],
  ['Henry V', ['henry v'], ['henry iv']],
  ['Mother Goose', ['mothre goose'], ['other goose', 'mother moose', 'smother goose']],
  ['An apple a day', ['apple a day'], ['apple day']],
];

// The judge with its word list is tested in tools/test/judge.test.ts.
describe('the judge with no word list', () => {
  for (const [answer, right, wrong] of CASES) {
    it(`judges guesses at “${answer}”`, () => {
      const solution = { answer, accepted: [], nearWords: findNearWords([answer], LEXICON) };
      expect([...right, ...wrong].filter((guess) => isRightAnswer(solution, guess))).toEqual(right);
    });
  }

  it('accepts a puzzle’s other wordings', () => {
    const solution = { answer: 'Abraham Lincoln', accepted: ['Abe Lincoln'], nearWords: [] };
    expect(isRightAnswer(solution, 'abe lincon')).toBeTrue();
  });
});
