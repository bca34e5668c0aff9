import { range } from '../../../../engine/numbers';
import { CardFace, drawn } from '../../cards/card-face';
import { pips } from './pips';
import { INK, dot, stroked } from './symbols';

export function domino(top: number, bottom: number): CardFace {
  const half = (count: number, middle: number): string =>
    pips(count)
      .map(([x, y]) => dot(50 + 15 * x, middle + 13.5 * y, 5.3, '#fff'))
      .join('');
  return {
    label: `domino, ${top || 'blank'} and ${bottom || 'blank'}`,
    image: drawn(
      `<rect x="22" width="56" height="100" rx="8" fill="${INK}"/>` +
        stroked('M28 50h44', '#e2c478', 2.5) +
        half(top, 25) +
        half(bottom, 75),
    ),
  };
}

export const DOMINOES = range(7).flatMap((top) =>
  range(top + 1).map((bottom) => domino(top, bottom)),
);
