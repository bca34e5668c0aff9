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
