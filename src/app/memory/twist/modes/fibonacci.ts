import { range } from '../../../../engine/numbers';
import { CardFace } from '../../cards/card-face';
import { Mode, levels } from '../mode';

const SERIES = [1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144];

const added = (...terms: number[]): CardFace => ({
  label: terms.join(' plus '),
  text: terms.join('+'),
});

export const FIBONACCI: Mode = {
  id: 'fibonacci',
  name: 'Fibonacci',
  rule: 'Match cards that add up to the same number.',
  levels: levels([4, 2], [8, 2], [6, 3]),
  example: { good: [added(8), added(5, 3)], bad: [added(8), added(3, 2)] },
  stock: ({ sets }) =>
    range(sets + 1).map((start) => {
      const [least, less, more, total] = SERIES.slice(start);
      return [added(total), added(more, less), added(less, less, least)];
    }),
};
