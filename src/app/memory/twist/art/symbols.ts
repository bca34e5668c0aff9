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
