import { CardFace, drawn } from '../../cards/card-face';
import {
  BLUE,
  GREEN,
  OUTLINES,
  RED,
  SymbolName,
  YELLOW,
  dot,
  inked,
  stroked,
} from '../art/symbols';
import { Mode, levels } from '../mode';

const SYMBOLS: SymbolName[] = ['star', 'heart', 'circle', 'triangle', 'cross'];

// Each colour has its own pattern, for players who cannot tell the colours apart.
const PAINTS = [
  { name: 'red striped', colour: RED, pattern: stroked('M0 8h16', '#fff', 5) },
  { name: 'blue dotted', colour: BLUE, pattern: dot(8, 8, 3.8, '#fff') },
  { name: 'green checked', colour: GREEN, pattern: '<path d="M0 0h8v16h8V8H0Z" fill="#d5f5dc"/>' },
  { name: 'plain yellow', colour: YELLOW, pattern: '' },
];

const painted = (
  symbol: SymbolName,
  { name, colour, pattern }: (typeof PAINTS)[number],
): CardFace => ({
  label: `${name} ${symbol}`,
  image: drawn(
    '<pattern id="paint" x="2" width="16" height="16" patternUnits="userSpaceOnUse">' +
      `<rect width="16" height="16" fill="${colour}"/>${pattern}</pattern>` +
      inked(OUTLINES[symbol], 'url(#paint)'),
  ),
});

export const CHROMATIC: Mode = {
  id: 'chromatic',
  name: 'Chromatic',
  rule: 'Match the same shape in the same colour.',
  levels: levels([4, 2], [8, 2], [8, 3]),
  example: {
    good: [painted('heart', PAINTS[0]), painted('heart', PAINTS[0])],
    bad: [painted('heart', PAINTS[0]), painted('heart', PAINTS[1])],
  },
  stock({ sets }, random) {
    const kinds = Math.ceil(Math.sqrt(sets));
    const paints = random.shuffle(PAINTS).slice(0, kinds);
    return random
      .shuffle(SYMBOLS)
      .slice(0, kinds)
      .flatMap((symbol) => paints.map((paint) => [painted(symbol, paint)]));
  },
};
