import opentype from 'opentype.js';
import { optimize } from 'svgo';
import { GLYPH_HEIGHT, Glyph, Lettering } from '../../src/engine/rebus/art/artwork';
import { FontPackage, readFont } from './fonts';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

export function loadLettering(): Lettering {
  return {
    ...outlines('round', 'lilita-one', `${ALPHABET}“”`),
    ...outlines('block', 'alfa-slab-one', `${ALPHABET}0123456789`),
  };
}

function outlines(
  typeface: string,
  family: FontPackage,
  characters: string,
): Record<string, Glyph> {
  const font = opentype.parse(new Uint8Array(readFont(family, 400)).buffer);
  const size = (GLYPH_HEIGHT * 1000) / -font.getPath('H', 0, 0, 1000).getBoundingBox().y1;
  return Object.fromEntries(
    [...characters].map((character): [string, Glyph] => {
      const capital = character.toUpperCase();
      const isQuote = '“”'.includes(character);
      const [scale, lift] = isQuote ? [0.7 * size, -0.3 * GLYPH_HEIGHT] : [size, 0];
      const { x1, x2 } = font.getPath(capital, 0, lift, scale).getBoundingBox();
      const path = font.getPath(capital, -x1, lift, scale).commands.map(inWholeUnits).join('');
      return [`${typeface} ${character}`, [Math.round(x2 - x1), shorten(path)]];
    }),
  );
}

function inWholeUnits(command: opentype.PathCommand): string {
  if (command.type === 'Z') return 'Z';
  const controls = [
    ...('x1' in command ? [command.x1, command.y1] : []),
    ...('x2' in command ? [command.x2, command.y2] : []),
  ];
  return command.type + [...controls, command.x, command.y].map(Math.round).join(' ');
}

function shorten(path: string): string {
  const { data } = optimize(`<svg><path d="${path}"/></svg>`, {
    plugins: [{ name: 'convertPathData', params: { makeArcs: { threshold: 0, tolerance: 0 } } }],
  });
  return /d="([^"]*)"/.exec(data)?.[1] ?? path;
}
