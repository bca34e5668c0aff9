import { seededRandom } from '../random';
import { Card, CardTable, CardTurn, layTable } from './card-table';

export const SIZES = [8, 12, 16] as const;
export type Size = (typeof SIZES)[number];

const MISSES_BEFORE_HINT = 3;

/** Two each of some of the `pictures`, shuffled. */
export function dealPairs<Face>(
  pictures: readonly Card<Face>[],
  size: Size,
  seed: string,
): CardTable<Face> {
  const random = seededRandom('junior', seed);
  const chosen = random.shuffle(pictures).slice(0, size / 2);
  return layTable(random.shuffle([...chosen, ...chosen]));
}

/** After every third miss running, the pair that the child was looking for; otherwise no cards. */
export function hintAfter<Face>({ table, outcome, shown }: CardTurn<Face>): number[] {
  if (outcome !== 'missed' || table.missesRunning % MISSES_BEFORE_HINT) return [];
  const { value } = table.cards[shown[0]];
  return table.cards.flatMap((card, place) => (card.value === value ? place : []));
}

/** One face for each pair, in the order they were found. */
export function pairsFound<Face>({ cards, matched }: CardTable<Face>): Face[] {
  return matched.filter((_, index) => index % 2 === 0).map((place) => cards[place].face);
}
export interface Theme {
  readonly name: string;
  /** The colour behind its pictures. */
  readonly paper: string;
  /** Library pictures that differ in both shape and colour. The first stands for the theme. */
  readonly words: readonly string[];
}

const theme = (name: string, paper: string, words: string): Theme => ({
  name,
  paper,
  words: words.split(' '),
});

export const THEMES = {
  farm: theme('Farm', '#fff3d1', 'pig cow hen horse sheep duck cat carrot'),
  sea: theme('Sea', '#ddf3fb', 'fish beach crab turtle shell penguin boat anchor'),
  garden: theme('Garden', '#e6f6d9', 'tulip bee snail mushroom tree sun rainbow frog'),
  picnic: theme('Picnic', '#ffe9e2', 'apple banana grapes pear cookie cake sandwich carrot'),
  toys: theme('Toys', '#f0e9fd', 'kite ball drum robot balloon dice puzzle trumpet'),
  travel: theme('Travel', '#e0f6ef', 'car bus train plane boat rocket bike sled'),
};

export type ThemeId = keyof typeof THEMES;

export const THEME_IDS = Object.keys(THEMES) as ThemeId[];
