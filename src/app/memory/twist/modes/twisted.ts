import { CardFace, drawn } from '../../cards/card-face';
import { BLUE, GREEN, OUTLINES, PURPLE, RED, YELLOW, inked, placed } from '../art/symbols';
import { Mode, levels } from '../mode';

const COLOURS = { star: YELLOW, heart: RED, circle: BLUE, triangle: GREEN, cross: PURPLE };
type Shape = keyof typeof COLOURS;

const SPOTS = [
  [50, 26],
  [24, 75],
  [76, 75],
];
const ORDERS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

const trio = (...shapes: Shape[]): CardFace => ({
  label: shapes.join(', '),
  image: drawn(
    SPOTS.map(([x, y], spot) =>
      placed(inked(OUTLINES[shapes[spot]], COLOURS[shapes[spot]]), x, y, 49),
    ).join(''),
  ),
});

function choices(shapes: Shape[], count: number): Shape[][] {
  if (count === 0) return [[]];
  return shapes.flatMap((first, index) =>
    choices(shapes.slice(index + 1), count - 1).map((rest) => [first, ...rest]),
  );
}

export const TWISTED: Mode = {
  id: 'twisted',
  name: 'Twisted',
  rule: 'Match the same three shapes, in any order.',
  levels: levels([4, 2], [8, 2], [5, 3]),
  example: {
    good: [trio('star', 'heart', 'circle'), trio('circle', 'star', 'heart')],
    bad: [trio('star', 'heart', 'circle'), trio('star', 'heart', 'triangle')],
  },
  stock({ sets }, random) {
    // As few shapes as will make enough sets, so that they overlap.
    const shapes = random.shuffle(Object.keys(COLOURS) as Shape[]).slice(0, sets > 4 ? 5 : 4);
    return choices(shapes, 3).map((chosen) =>
      random.shuffle(ORDERS).map((order) => trio(...order.map((index) => chosen[index]))),
    );
  },
};
