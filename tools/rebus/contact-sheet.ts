import { seededRandom } from '../../src/engine/random';
import { CANVAS, squareBoxes } from '../../src/engine/rebus/art/grid';
import { layOut } from '../../src/engine/rebus/art/layout';
import { renderRebus } from '../../src/engine/rebus/art/render';
import { readRebus } from '../../src/engine/rebus/notation';
import { loadLettering } from '../library/lettering';
import { loadPictures } from '../library/pictures';
import { LibraryPuzzle } from '../library/puzzles';

export interface SheetOptions {
  readonly twoTone: boolean;
  /** Captions give only the id, for a reader who must not see the answer. */
  readonly blind: boolean;
  /** How many squares are open. More squares show all that fewer do. */
  readonly open: number;
}

const STYLE = `
body { display: grid; grid-template-columns: repeat(auto-fill, minmax(300px, 1fr)); gap: 16px; font: 15px system-ui }
figure { margin: 0 }
div { position: relative }
img { display: block; width: 100% }
div::after {
  content: ''; position: absolute; inset: 0; outline: 1px solid #0006;
  background: linear-gradient(#0004 1px, #0000 0), linear-gradient(90deg, #0004 1px, #0000 0);
  background-size: ${100 / CANVAS.columns}% ${100 / CANVAS.rows}%;
}`;

const escapeHtml = (text: string): string =>
  text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

export function partlyCovered(svg: string, id: string, open: number): string {
  const covers = seededRandom('sheet', id)
    .shuffle(squareBoxes(CANVAS))
    .slice(open)
    .map(
      ({ x, y, width, height }) =>
        `<path d="M${x} ${y}h${width}v${height}h${-width}z" fill="#345" stroke="#345"/>`,
    );
  return svg.replace(/<\/svg>$/, `${covers.join('')}</svg>`);
}

export function contactSheet(puzzles: readonly LibraryPuzzle[], options: SheetOptions): string {
  const lettering = loadLettering();
  const pictures = loadPictures();
  const figures = puzzles.map(({ id, answer, rebus }) => {
    const whole = renderRebus(
      { layout: layOut(readRebus(rebus), lettering), pictures },
      options.twoTone,
    );
    const svg = partlyCovered(whole, id, options.open);
    const source = `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
    const solution = ` ${escapeHtml(answer)}<br><code>${escapeHtml(rebus)}</code>`;
    const caption = `<b>${id}</b>${options.blind ? '' : solution}`;
    return `<figure><div><img alt="" src="${source}"></div><figcaption>${caption}</figcaption></figure>`;
  });
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Puzzles</title><style>${STYLE}</style>\n${figures.join('\n')}\n</html>\n`;
}
