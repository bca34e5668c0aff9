import { DOMINOES, domino } from '../art/dominoes';
import { MAHJONG_TILES } from '../art/mahjong';
import { PLAYING_CARDS } from '../art/playing-cards';
import { Mode, levels } from '../mode';

const BOXES = [DOMINOES, PLAYING_CARDS, MAHJONG_TILES];

export const GAMES: Mode = {
  id: 'games',
  name: 'Games',
  rule: 'Match the same domino, playing card or mahjong tile.',
  levels: levels([8, 2], [12, 2], [12, 2]),
  levelNames: ['Dominoes', 'Playing cards', 'Mahjong'],
  example: { good: [domino(5, 2), domino(5, 2)], bad: [domino(5, 2), domino(5, 3)] },
  stock: ({ number }) => BOXES[number - 1].map((face) => [face]),
};
