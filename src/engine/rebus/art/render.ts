import { GLYPH_HEIGHT, Glyph, PICTURE_SIZE, PhotoTile } from './artwork';
import { Sights, centredIn, sightsInSquares } from './describe';
import { Box, CANVAS, Shape, overlap, squareBoxes } from './grid';
import { Artwork, GLYPH_GAP } from './layout';
import { Tones, between, inTwoTones } from './two-tone';

interface Palette {
  readonly paper: string;
  readonly outline: string;
  readonly shadow: string;
  readonly plus: string;
  /** One paint to a word, which shows what belongs together. */
  readonly paints: readonly string[];
}

/** Each look's rebus, in colour and in two tones. The papers are also in the looks' style sheet. */
const LOOKS = {
  classic: {
    colour: {
      paper: '#d7e8d5',
      outline: '#0b2a23',
      shadow: '#0b2a23',
      plus: '#0b2a23',
      paints: ['#d9453a', '#2f7fd0', '#eab13a', '#1f9c6c', '#9a62c9', '#e5792f', '#df6b95'],
    },
    tones: { dark: '#4a2a0c', light: '#ffe7ab' },
  },
  syndicated: {
    colour: {
      paper: '#ecdff8',
      outline: '#3a1053',
      shadow: '#3a1053',
      plus: '#3a1053',
      paints: ['#ff4785', '#14b9cc', '#ffd028', '#6cc92e', '#b45ce8', '#ff8a2b', '#4d8dff'],
    },
    tones: { dark: '#43135f', light: '#ffe873' },
  },
} satisfies Record<string, { colour: Palette; tones: Tones }>;

export type Look = keyof typeof LOOKS;

function paletteOf(tones: Tones): Palette {
  const { dark, light } = tones;
  return { paper: dark, outline: dark, shadow: between(tones, 0.4), plus: light, paints: [light] };
}

/** One thing to draw. It does not say which clue it is. */
export type Mark = { readonly box: Box } & (
  | { readonly kind: 'picture'; readonly shapes: string }
  | { readonly kind: 'plus' }
  | ({ readonly kind: 'photo' } & PhotoTile)
  | Letters
);

interface Letters {
  readonly kind: 'letters';
  readonly glyphs: readonly Glyph[];
  readonly paint: number;
  /** Odd or even: which way the first letter leans. */
  readonly lean: number;
  /** Where the first letter starts, in the glyphs' own units, if some before it are left out. */
  readonly indent?: number;
}

/** What one square shows of a rebus. It holds nothing that lies wholly under other squares. */
export interface Piece {
  readonly sights: Sights;
  readonly box: Box;
  readonly marks: readonly Mark[];
}

/** How far a mark's tails, outline and shadow may reach beyond its box, in heights of that box. */
const OVERHANG = { picture: 0.03, plus: 0, photo: 0, letters: 0.25 } as const;
/** Over a pixel, on a phone. */
const UNDERLAP = 4;
/** A snapshot's white border, for a photo among other clues. */
const SNAPSHOT = '<rect x="-3" y="-3" width="148.2" height="134" rx="2" fill="#fff"/>';

/** A whole SVG document. Letters are outlines, so it needs no font and holds no text. */
export function renderRebus(
  artwork: Artwork,
  twoTone = false,
  look: Look = 'classic',
  paper?: string,
): string {
  const box = { x: 0, y: 0, width: CANVAS.width, height: CANVAS.height };
  return renderPiece({ box, marks: marksOf(artwork) }, twoTone, look, paper);
}

export function cutIntoPieces(artwork: Artwork, shape: Shape): Piece[] {
  const [marks, boxes] = [marksOf(artwork), squareBoxes(shape)];
  const sights = sightsInSquares(artwork.layout, artwork.pictures, boxes);
  return boxes.map((box, index) => ({
    sights: sights[index],
    box,
    marks: marks
      .filter((mark) =>
        mark.kind === 'photo' ? centredIn(box, mark.box) : overlap(reachOf(mark), box) > 0,
      )
      .map((mark) => (mark.kind === 'letters' ? { ...mark, ...lettersIn(box, mark) } : mark)),
  }));
}

export function renderPiece(
  { box, marks }: Omit<Piece, 'sights'>,
  twoTone: boolean,
  look: Look,
  paper?: string,
): string {
  const { colour, tones } = LOOKS[look];
  const palette = twoTone ? paletteOf(tones) : colour;
  const plus = `<path d="M1.2 5h7.6M5 1.2v7.6" stroke="${palette.plus}" stroke-width="2.4" stroke-linecap="round"/>`;
  const drawn = marks.map((mark) => {
    if (mark.kind === 'plus') return fit(mark.box, 10, plus);
    if (mark.kind === 'photo') return drawTile(mark);
    if (mark.kind === 'letters') return fit(mark.box, GLYPH_HEIGHT, paintLetters(mark, palette));
    return fit(mark.box, PICTURE_SIZE, twoTone ? inTwoTones(mark.shapes, tones) : mark.shapes);
  });
  const { x, y, width, height } = box;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} ${width} ${height}" width="${width}" height="${height}" preserveAspectRatio="none">` +
    `<rect width="${CANVAS.width}" height="${CANVAS.height}" fill="${paper ?? palette.paper}"/>` +
    drawn.join('') +
    '</svg>'
  );
}

function marksOf({ layout: { clues, pluses }, pictures, tiles = [] }: Artwork): Mark[] {
  let paint = clues.length;
  const marks = clues.map(({ clue, box, glyphs }, index): Mark => {
    if (!clue.joined) paint++;
    const shapes = clue.photo ? SNAPSHOT : (pictures.get(clue.text)?.shapes ?? '');
    return clue.kind === 'picture'
      ? { kind: 'picture', box, shapes }
      : { kind: 'letters', box, glyphs, paint, lean: index % 2 };
  });
  return [
    ...marks,
    ...pluses.map((box): Mark => ({ kind: 'plus', box })),
    ...tiles.map((tile): Mark => ({ kind: 'photo', ...tile })),
  ];
}

/** A stretched copy lies under it and the tiles that follow, so that no hairline shows between them. */
function drawTile({ box: { x, y, width, height }, jpeg }: PhotoTile): string {
  const id = `tile-${x}-${y}`;
  const stretch = [width, height].map((length) => (1 + UNDERLAP / length).toFixed(3)).join(' ');
  return (
    `<g transform="translate(${x} ${y})"><use href="#${id}" transform="scale(${stretch})"/>` +
    `<image id="${id}" width="${width}" height="${height}" preserveAspectRatio="none" href="data:image/jpeg;base64,${jpeg}"/></g>`
  );
}

function reachOf({ kind, box: { x, y, width, height } }: Mark): Box {
  const over = OVERHANG[kind] * height;
  return { x: x - over, y: y - over, width: width + 2 * over, height: height + 2 * over };
}

/** Only the letters that reach into a square, so that a piece does not spell out its whole word. */
function lettersIn(square: Box, { box, glyphs, lean }: Mark & Letters): Partial<Letters> {
  const scale = box.height / GLYPH_HEIGHT;
  const over = OVERHANG.letters * GLYPH_HEIGHT;
  const left = (square.x - box.x) / scale - over;
  const right = left + square.width / scale + 2 * over;
  let [first, indent] = [0, 0];
  while (first < glyphs.length && indent + glyphs[first][0] <= left)
    indent += glyphs[first++][0] + GLYPH_GAP;
  let end = first;
  for (let x = indent; end < glyphs.length && x < right;) x += glyphs[end++][0] + GLYPH_GAP;
  return { glyphs: glyphs.slice(first, end), lean: (lean + first) % 2, indent };
}

function fit(box: Box, naturalHeight: number, shapes: string): string {
  const scale = (box.height / naturalHeight).toFixed(3);
  return `<g transform="translate(${box.x.toFixed(1)} ${box.y.toFixed(1)})scale(${scale})">${shapes}</g>`;
}

function paintLetters(letters: Letters, palette: Palette): string {
  const paint = palette.paints[letters.paint % palette.paints.length];
  let x = letters.indent ?? 0;
  const outlines = letters.glyphs.map(([width, path], position) => {
    const tilt = (letters.lean + position) % 2 ? 3 : -3;
    const move = `translate(${x} ${GLYPH_HEIGHT - 2})rotate(${tilt} ${width / 2} ${-GLYPH_HEIGHT / 2})`;
    x += width + GLYPH_GAP;
    return `<path transform="${move}" d="${path}"/>`;
  });
  const coat = (fill: string, stroke: string, offset: number): string =>
    `<g fill="${fill}" stroke="${stroke}" stroke-width="6" stroke-linejoin="round" transform="translate(${offset} ${offset})">${outlines.join('')}</g>`;
  const shadow = [4, 2].map((offset) => coat(palette.shadow, palette.shadow, offset)).join('');
  return shadow + coat(paint, palette.outline, -0.5) + coat(paint, 'none', -0.5);
}
