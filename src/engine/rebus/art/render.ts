import { GLYPH_HEIGHT, PICTURE_SIZE, Pictures } from './artwork';
import { Box, CANVAS } from './grid';
import { GLYPH_GAP, Layout, PlacedClue } from './layout';
import { MAROON, PINK, inTwoTones } from './two-tone';

interface Palette {
  readonly paper: string;
  readonly outline: string;
  readonly shadow: string;
  readonly plus: string;
  /** One paint to a word, which shows what belongs together. */
  readonly paints: readonly string[];
}

const COLOUR: Palette = {
  paper: '#d9edf2',
  outline: '#22243f',
  shadow: '#22243f',
  plus: '#22243f',
  paints: ['#f0433a', '#2f8df0', '#ffb81f', '#2db45d', '#b45ce8', '#ff7f27', '#f760a6'],
};

const TWO_TONE: Palette = {
  paper: MAROON,
  outline: MAROON,
  shadow: '#b8486f',
  plus: PINK,
  paints: [PINK],
};

/** A whole SVG document. Letters are outlines, so it needs no font and holds no text. */
export function renderRebus(layout: Layout, pictures: Pictures, twoTone = false): string {
  const palette = twoTone ? TWO_TONE : COLOUR;
  let word = layout.clues.length;
  const clues = layout.clues.map((placed, index) => {
    if (!placed.clue.joined) word++;
    if (placed.clue.kind !== 'picture') {
      return paintLetters(placed, index, palette.paints[word % palette.paints.length], palette);
    }
    const shapes = pictures.get(placed.clue.text)?.shapes ?? '';
    return fit(placed.box, PICTURE_SIZE, twoTone ? inTwoTones(shapes) : shapes);
  });
  const plus = `<path d="M1.2 5h7.6M5 1.2v7.6" stroke="${palette.plus}" stroke-width="2.4" stroke-linecap="round"/>`;
  const { width, height } = CANVAS;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" preserveAspectRatio="none">` +
    `<rect width="${width}" height="${height}" fill="${palette.paper}"/>` +
    clues.join('') +
    layout.pluses.map((box) => fit(box, 10, plus)).join('') +
    '</svg>'
  );
}

function fit(box: Box, naturalHeight: number, shapes: string): string {
  const scale = (box.height / naturalHeight).toFixed(3);
  return `<g transform="translate(${box.x.toFixed(1)} ${box.y.toFixed(1)})scale(${scale})">${shapes}</g>`;
}

function paintLetters(placed: PlacedClue, index: number, paint: string, palette: Palette): string {
  let x = 0;
  const outlines = placed.glyphs.map(([width, path], position) => {
    const tilt = (index + position) % 2 ? 3 : -3;
    const move = `translate(${x} ${GLYPH_HEIGHT - 2})rotate(${tilt} ${width / 2} ${-GLYPH_HEIGHT / 2})`;
    x += width + GLYPH_GAP;
    return `<path transform="${move}" d="${path}"/>`;
  });
  const coat = (fill: string, stroke: string, offset: number): string =>
    `<g fill="${fill}" stroke="${stroke}" stroke-width="6" stroke-linejoin="round" transform="translate(${offset} ${offset})">${outlines.join('')}</g>`;
  const shadow = [4, 2].map((offset) => coat(palette.shadow, palette.shadow, offset)).join('');
  return fit(
    placed.box,
    GLYPH_HEIGHT,
    shadow + coat(paint, palette.outline, -0.5) + coat(paint, 'none', -0.5),
  );
}
