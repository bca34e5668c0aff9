import { CardFace } from '../../cards/card-face';
import { PICTURES, picture } from '../art/pictures';
import { Mode, levels } from '../mode';

const written = (word: string): CardFace => ({ label: `the word ${word}`, text: word });

export const NAMICON: Mode = {
  id: 'namicon',
  name: 'Namicon',
  rule: 'Match each picture with its name.',
  levels: levels([4, 2], [8, 2], [5, 4]),
  example: { good: [picture('star'), written('star')], bad: [picture('star'), written('key')] },
  stock: () => PICTURES.map((word) => [picture(word), written(word)]),
};
