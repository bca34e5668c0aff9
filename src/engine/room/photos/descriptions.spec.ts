import { withoutAnswers } from './descriptions';

const PHOTO = 'a'.repeat(16);

function told(description: string, answer: string, rebus = `[@${PHOTO}]`, accepted: string[] = []) {
  const puzzles = [{ answer, rebus, accepted, category: '' }];
  return withoutAnswers(description, PHOTO, { name: 'Album', puzzles, prizes: [] });
}

describe('a photo’s description in a room', () => {
  it('stays whole if it has no word of the answer', () => {
    expect(told('A baby in the bath', 'Bob in the Alps')).toBe('A baby in the bath');
  });

  it('has a gap for each word of the answer, whatever its case or accents', () => {
    expect(told('ZOE’s wedding cake', 'Zoë’s Wedding')).toBe('…’s … cake');
  });

  it('hides a plural, but not a word that holds a short answer by chance', () => {
    expect(told('Two cats among cattle', 'Cat')).toBe('Two … among cattle');
  });

  it('hides another wording of the answer', () => {
    expect(told('Nana dancing', 'Dorothy', undefined, ['Nana'])).toBe('… dancing');
  });

  it('hides the word that a clue stands for', () => {
    expect(told('Gran, smiling', 'Granite', `[gran@${PHOTO}]+it`)).toBe('…, smiling');
  });

  it('is dropped if the answer is inside a run of a script with no spaces', () => {
    expect(told('一只猫在睡觉', '猫')).toBe('');
  });
});
