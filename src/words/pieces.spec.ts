import { squareWords, wholeRebusWords } from './pieces';

describe('What a screen reader says', () => {
  it('names each part that a square shows', () =>
    expect(squareWords(['[a bee]', '+', 't', '"u"', '4'])).toBe(
      'part of a bee, a plus sign, part of the letter T, part of the letter U in quotes, part of the numeral 4',
    ));

  it('calls an empty square blank', () => expect(squareWords([])).toBe('blank'));

  it('reads a whole rebus clue by clue', () =>
    expect(wholeRebusWords(['[]', '+', 'st', '"u"', '+', '42'])).toBe(
      'a picture plus S T, U in quotes plus 42',
    ));
});
