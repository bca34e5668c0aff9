import { CardFace, drawn } from '../../cards/card-face';
import { INK, OUTLINES, RED, placed, stroked } from './symbols';

const RANKS = {
  ace: 'M21 42 32 11 43 42M25 33h14',
  king: 'M23 11v31M42 11 24 29m7-6 12 19',
  queen: 'M33 11c-16 0-16 31 0 31s16-31 0-31m2 22 10 12',
  jack: 'M30 11h10v21c0 13-18 13-18 1',
  ten: 'M20 15l5-4v31M44 11c-12 0-12 31 0 31s12-31 0-31',
  seven: 'M22 11h21Q31 26 29 42',
};

const SUITS = [
  ['heart', RED],
  ['diamond', RED],
  ['spade', INK],
  ['club', INK],
] as const;

export const PLAYING_CARDS = SUITS.flatMap(([suit, colour]) =>
  Object.entries(RANKS).map(([rank, strokes]): CardFace => ({
    label: `${rank} of ${suit}s`,
    image: drawn(
      '<rect x="11" y="1" width="78" height="98" rx="8" fill="#fff" stroke="#8c7b66" stroke-width="2"/>' +
        stroked(strokes, colour, 6) +
        placed(`<path d="${OUTLINES[suit]}" fill="${colour}"/>`, 59, 70, 48),
    ),
  })),
);
