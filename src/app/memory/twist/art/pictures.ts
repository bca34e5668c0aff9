import { CardFace } from '../../cards/card-face';

/** Library pictures that look unlike each other and have one obvious name. */
export const PICTURES =
  'anchor apple banana bell cactus carrot crown frog guitar key kite owl pizza rocket snail star'.split(
    ' ',
  );

export function picture(word: string): CardFace {
  return { label: word, picture: word };
}
