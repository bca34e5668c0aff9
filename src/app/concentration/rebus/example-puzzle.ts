import { Puzzle } from '../../../engine/rebus/puzzle';

/** It teaches what a rebus is. It is not in the library, so showing it spoils no game. */
export const EXAMPLE_PUZZLE: Puzzle = {
  id: 'own-lesson',
  answer: 'I can see you',
  rebus: '[eye] [can] / [sea] "u"',
  category: 'Everyday talk',
  difficulty: 'easy',
  accepted: [],
};
