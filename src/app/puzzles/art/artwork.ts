/** An outline with its left edge at x = 0, its baseline at y = 0 and capitals GLYPH_HEIGHT tall. */
export type Glyph = readonly [width: number, path: string];
export const GLYPH_HEIGHT = 100;

export type Typeface = 'round' | 'slab';
export type Lettering = Readonly<Record<Typeface, Readonly<Record<string, Glyph>>>>;

export const PICTURE_SIZE = 128;

export interface Picture {
  /** Completes "part of …". */
  readonly title: string;
  /** SVG shapes in a square PICTURE_SIZE wide. */
  readonly shapes: string;
}

export type Pictures = ReadonlyMap<string, Picture>;

export function readPicture(svg: string): Picture {
  const parts = /^<svg[^>]*><title>(.+?)<\/title>(.*)<\/svg>\s*$/s.exec(svg);
  if (!parts) throw new Error('This is not a picture from the library.');
  return { title: parts[1], shapes: parts[2] };
}
