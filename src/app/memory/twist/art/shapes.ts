import { drawingAddress } from '../../../shared/svg-address';

export const INK = '#261a12';
export const RED = '#d92b27';
export const BLUE = '#1b66c9';
export const GREEN = '#1b8a45';
export const YELLOW = '#ffc61f';
export const PURPLE = '#9048c8';

/** Outlines in a box 100 units square. */
export const OUTLINES = {
  star: 'M50 6 64 35 96 39 73 62 78 93 50 78 22 93 27 62 4 39 36 35Z',
  heart: 'M50 92C28 73 6 58 6 35 6 8 40 3 50 28 60 3 94 8 94 35 94 58 72 73 50 92Z',
  circle: 'M50 8a42 42 0 1 0 0 84 42 42 0 1 0 0-84Z',
  triangle: 'M50 8 95 88H5Z',
  cross: 'M33 7h34v26h26v34H67v26H33V67H7V33h26Z',
  diamond: 'M50 3Q66 30 88 50 66 70 50 97 34 70 12 50 34 30 50 3Z',
  spade:
    'M50 4C28 26 8 38 8 58c0 21 27 25 38 9q-2 18-14 28h36q-12-10-14-28c11 16 38 12 38-9C92 38 72 26 50 4Z',
  club: 'M37 42a21 21 0 1 1 26 0 21 21 0 1 1-9 24q2 19 14 29H32q12-10 14-29a21 21 0 1 1-9-24Z',
};

export type SymbolName = keyof typeof OUTLINES;

/** The address of an image made of these SVG shapes, in a box 100 units square. */
export function drawn(shapes: string): string {
  return drawingAddress('viewBox="0 0 100 100"', shapes);
}

export function inked(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}" stroke="${INK}" stroke-width="3.5" stroke-linejoin="round"/>`;
}

export function stroked(path: string, colour: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

export function dot(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
}

/** Shrinks a drawing to `size` units, centred on a point. */
export function placed(shapes: string, x: number, y: number, size: number): string {
  return `<g transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})">${shapes}</g>`;
}

/** Drawings with an unmistakable top, so that every quarter turn looks different. */
export const UPRIGHT_THINGS = {
  umbrella:
    stroked('M50 5v78a10 10 0 0 1-20 0', INK, 6) +
    inked('M5 52C7 0 93 0 95 52q-15-11-30 0-15-11-30 0-15-11-30 0Z', PURPLE) +
    inked('M35 52q0-27 15-39 15 12 15 39-15-11-30 0Z', '#e3c8f7'),
  house:
    inked('M19 46h62v47H19Z', YELLOW) +
    inked('M50 6 95 48H5Z', RED) +
    inked('M39 93V72a11 11 0 0 1 22 0v21Z', BLUE),
  tree:
    inked('M41 72h18v23H41Z', '#9a5b28') +
    inked('M50 4 71 31H61L80 53H68L90 76H10L32 53H20L39 31H29Z', GREEN),
  sailboat:
    inked('M54 5 88 62H54Z', RED) +
    inked('M45 20V62H17Z', YELLOW) +
    inked('M5 70H95L78 93H22Z', BLUE),
  mushroom:
    inked('M39 52h22l6 33q0 9-17 9t-17-9Z', '#f2d9ac') +
    inked('M6 50C8-7 92-7 94 50q-44 14-88 0Z', RED) +
    dot(28, 38, 7, '#fff') +
    dot(50, 23, 7, '#fff') +
    dot(71, 39, 8, '#fff'),
};
