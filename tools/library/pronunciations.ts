import { dictionary } from 'cmu-pronouncing-dictionary';

/** The CMU dictionary, with the picture words that it lacks. */
export const PRONUNCIATIONS: Readonly<Record<string, string>> = {
  ...dictionary,
  awl: 'AO1 L',
  // The dictionary spells this one out as initials.
  baa: 'B AA1',
  'baa(2)': 'B AE1',
  oink: 'OY1 NG K',
};
