import { CardFace, drawn } from '../../cards/card-face';
import { UPRIGHT_THINGS } from '../art/upright-things';
import { Mode, levels } from '../mode';

type Thing = keyof typeof UPRIGHT_THINGS;

const THINGS = Object.keys(UPRIGHT_THINGS) as Thing[];
const TURNS = ['upright', 'turned right', 'upside down', 'turned left'];

const spun = (thing: Thing, quarters: number): CardFace => ({
  label: `${thing}, ${TURNS[quarters]}`,
  image: drawn(`<g transform="rotate(${90 * quarters} 50 50)">${UPRIGHT_THINGS[thing]}</g>`),
});

export const SPIN: Mode = {
  id: 'spin',
  name: 'Spin',
  rule: 'Match the same picture, turned the same way.',
  levels: levels([6, 2], [5, 3], [4, 4]),
  example: {
    good: [spun('umbrella', 1), spun('umbrella', 1)],
    bad: [spun('umbrella', 1), spun('umbrella', 2)],
  },
  // Only two things in a round, so that the turn always matters.
  stock: (_, random) =>
    random
      .shuffle(THINGS)
      .slice(0, 2)
      .flatMap((thing) => TURNS.map((_, quarters) => [spun(thing, quarters)])),
};
