import { range } from '../../../../engine/numbers';
import { CardFace } from '../../../../engine/side-games/card-table';
import { BLUE, GREEN, INK, OUTLINES, RED, dot, drawn, placed, stroked } from './shapes';

/** Rows of 0 to 9 pips, from the top. A digit is a pip's column: 0 left, 2 middle, 4 right. */
const PIP_ROWS = [
  '',
  '2',
  '4//0',
  '4/2/0',
  '04//04',
  '04/2/04',
  '04/04/04',
  '04/024/04',
  '024/04/024',
  '024/024/024',
];

/** Where the pips go, each way from −1 to 1. */
function pips(count: number): [x: number, y: number][] {
  const rows = PIP_ROWS[count].split('/');
  return rows.flatMap((row, index) =>
    [...row].map((column): [number, number] => [
      Number(column) / 2 - 1,
      index - (rows.length - 1) / 2,
    ]),
  );
}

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

function tile(label: string, shapes: string): CardFace {
  const body =
    `<rect x="13" y="4" width="78" height="96" rx="9" fill="${GREEN}"/>` +
    '<rect x="9" y="1" width="76" height="93" rx="8" fill="#fff" stroke="#8c7b66" stroke-width="2"/>';
  return { label, image: drawn(`${body}<g transform="translate(47 47.5)">${shapes}</g>`) };
}

function circles(count: number): CardFace {
  const radius = count === 1 ? 26 : count < 6 ? 12 : 9.5;
  const rings = pips(count).map(([x, y]) =>
    [y ? BLUE : RED, '#fff', y ? BLUE : RED]
      .map((fill, ring) => dot(21 * x, 27 * y, radius * (1 - 0.35 * ring), fill))
      .join(''),
  );
  return tile(`${count} of circles`, rings.join(''));
}

function bamboo(count: number): CardFace {
  const sticks = pips(count).map(([x, y]) => {
    const top = `M${20 * x} ${28 * y - 9}`;
    const colour = x || y ? GREEN : RED;
    return stroked(`${top}v18m-2 1h4m-4-20h4`, colour, 7) + stroked(`${top}m-4 9h8`, '#fff', 1.5);
  });
  return tile(`${count} of bamboo`, sticks.join(''));
}

const NUMERALS = ['M-22-21h44', 'M-14-30h28M-22-14h44', 'M-17-35h34M-12-23h24M-22-11h44'];
const TEN_THOUSAND = stroked('M-22 3h44M-4 3q0 22-17 33M-5 15h20q0 24-11 20', RED, 5.5);

export const MAHJONG_TILES = [
  ...[1, 2, 3, 4, 5, 6, 9].map(circles),
  ...[2, 3, 4, 5, 6, 9].map(bamboo),
  ...NUMERALS.map((numeral, index) =>
    tile(`${index + 1} of characters`, stroked(numeral, INK, 5.5) + TEN_THOUSAND),
  ),
  tile('red dragon', stroked('M0-35v70M-23-16h46L19 9h-38Z', RED, 7)),
  tile('white dragon', stroked('M-24-33h48v66h-48ZM-15-24h30v48h-30Z', BLUE, 4)),
];
