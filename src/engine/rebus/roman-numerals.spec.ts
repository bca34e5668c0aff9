import { withRomanNumeralsRead } from './roman-numerals';

describe('Roman numerals', () => {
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
    it(`“${typed}” is read as “${read}”`, () => expect(withRomanNumeralsRead(typed)).toBe(read));
  }
});
