import { range } from '../engine/numbers';
import { Pack, PackPuzzle } from '../engine/packs/pack';
import { Deal } from '../engine/rounds/wall/state';

export const entry = (answer: string, hint?: string, rebus = ''): PackPuzzle => ({
  answer,
  rebus,
  category: '',
  accepted: [],
  ...(hint && { hint }),
});

/** “word 1” means “meaning 1”, and so on. */
export const wordList = (count: number): PackPuzzle[] =>
  range(count).map((index) => entry(`word ${index + 1}`, `meaning ${index + 1}`));

export const packOf = (puzzles: PackPuzzle[], more: Partial<Pack> = {}): Pack => ({
  name: 'Week 3',
  puzzles,
  prizes: [],
  ...more,
});

/** The squares whose cards have this text, or this photo. */
export const squaresWith = ({ squares }: Deal, shown: string): number[] =>
  squares.flatMap(({ card }, index) =>
    card?.text === shown || card?.photo === shown ? index + 1 : [],
  );
