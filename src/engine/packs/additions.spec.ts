import { additionsTo } from './additions';
import { PackPuzzle } from './pack';

const word = (answer: string, hint: string): PackPuzzle => ({
  answer,
  hint,
  rebus: '',
  category: '',
  accepted: [],
});

describe('a list that is added to a pack', () => {
  it('brings a word’s second meaning, but not a pair that is there', () => {
    const { puzzles } = additionsTo(
      { puzzles: [word('banco', 'bank')], prizes: [] },
      { puzzles: [word('Banco', 'Bank'), word('banco', 'bench')], prizes: [] },
    );
    expect(puzzles).toEqual({ added: [word('banco', 'bench')], repeated: 1, unfitted: 0 });
  });
});
