import { readRebus } from '../../../engine/rebus/notation';
import { clueWord, withPhotoClue, withoutPhotoIds, wordAt } from './photo-clues';

const ID = '0123456789abcdef';
const GRANDMA = { text: 'grandma', photo: ID };
const REBUS = readRebus('[eye] [heart] / gr+[ant]+ma');

describe('a photo as a clue', () => {
  it('takes the place of a whole word, and keeps its row', () => {
    expect(withPhotoClue(REBUS, 3, GRANDMA)).toBe(`[eye] [heart] / [grandma@${ID}]`);
  });

  it('goes on the end when no clue is chosen', () => {
    expect(withPhotoClue(readRebus('[eye]'), null, GRANDMA)).toBe(`[eye] [grandma@${ID}]`);
  });

  it('is taken to stand for the word that the clue spelled', () => {
    expect(wordAt('I love Grandma', REBUS, 3)).toBe('grandma');
  });

  it('has a word that notation can hold', () => {
    expect(clueWord('Tía O’Neil 2')).toBe('tiaoneil');
  });

  it('is read aloud without its id', () => {
    expect(withoutPhotoIds(`[eye] [grandma@${ID}]`)).toBe('[eye] [photo grandma]');
  });
});
