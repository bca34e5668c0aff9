import { Clue } from '../notation';
import { Pictures } from './artwork';
import { Box, shows } from './grid';
import { Layout } from './layout';

/** What each square shows, in words, and no more than a sighted player can see there. */
export function describeSquares(
  layout: Layout,
  pictures: Pictures,
  squares: readonly Box[],
): string[] {
  const things = [
    ...layout.clues.flatMap(({ clue, box }) =>
      clue.kind === 'picture'
        ? [{ box, name: `part of ${pictures.get(clue.text)?.title ?? 'a picture'}` }]
        : characters(clue, box),
    ),
    ...layout.pluses.map((box) => ({ box, name: 'a plus sign' })),
  ].sort((one, other) => one.box.x - other.box.x);
  return squares.map((square) => {
    const seen = things.filter(({ box }) => shows(square, box) || centredIn(square, box));
    return seen.map(({ name }) => name).join(', ') || 'blank';
  });
}

function characters(clue: Clue, box: Box): { box: Box; name: string }[] {
  const width = box.width / clue.text.length;
  const noun = clue.kind === 'numeral' ? 'numeral' : 'letter';
  return [...clue.text.toUpperCase()].map((character, index) => ({
    box: { ...box, x: box.x + index * width, width },
    name: `part of the ${noun} ${character}${clue.kind === 'name' ? ' in quotes' : ''}`,
  }));
}

function centredIn(square: Box, box: Box): boolean {
  const x = box.x + box.width / 2 - square.x;
  const y = box.y + box.height / 2 - square.y;
  return x >= 0 && x < square.width && y >= 0 && y < square.height;
}

/** A clue as it is shown when the rebus is sounded out. */
export function soundOut({ kind, text }: Clue): string {
  if (kind === 'name') return `“${text.toUpperCase()}”`;
  return kind === 'picture' ? text.toUpperCase() : text;
}
