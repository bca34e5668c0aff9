import { CardFace, drawn } from '../../cards/card-face';
import { pips } from './pips';
import { BLUE, GREEN, INK, RED, dot, stroked } from './symbols';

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
