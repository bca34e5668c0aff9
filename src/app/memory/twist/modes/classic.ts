import { PICTURES, picture } from '../art/pictures';
import { Mode, levels } from '../mode';

export const CLASSIC: Mode = {
  id: 'classic',
  name: 'Classic',
  rule: 'Match cards that show the same picture.',
  levels: levels([4, 2], [8, 2], [8, 3]),
  example: { good: ['apple', 'apple'].map(picture), bad: ['apple', 'frog'].map(picture) },
  stock: () => PICTURES.map((word) => [picture(word)]),
};
