import { shortName } from './short-names';

const shortened = (...names: string[]) => names.map((name) => shortName(name, names, 14));

describe('names that are cut short', () => {
  it('are whole if they fit', () =>
    expect(shortened('Ann & Bob & Cy', 'Ann & Bob & Di')).toEqual([
      'Ann & Bob & Cy',
      'Ann & Bob & Di',
    ]));

  it('lose their ends, between words where that leaves enough', () =>
    expect(shortened('Grandma Josephine the Great', 'The Magnificent Seven')).toEqual([
      'Grandma…',
      'The Magnifice…',
    ]));

  it('keep the word that tells them apart', () =>
    expect(shortened('The Mighty Owls of Room 104', 'The Mighty Owls of Room 105')).toEqual([
      'The Mighty… 104',
      'The Mighty… 105',
    ]));

  const alike = {
    'teams that differ in their last member': ['Ann & Bob & Cyrus', 'Ann & Bob & Cynthia'],
    'a difference in the middle': ['Springfield Year 4 Champions', 'Springfield Year 5 Champions'],
    'a difference inside a word': ['Springfieldowls4', 'Springfieldowls5'],
    'one that begins another': ['The Mighty Owls of Room', 'The Mighty Owls of Room 4'],
    'a difference in a second word': ['Teams Alpha Centauri', 'Teams Betelgeuse Major'],
    'two differences': [
      'Mighty Owls Red Team Number 1',
      'Mighty Owls Red Team Number 2',
      'Mighty Owls Blue Team Number 1',
      'Mighty Owls Blue Team Number 2',
    ],
  };
  for (const [kind, names] of Object.entries(alike)) {
    it(`still differ, with ${kind}`, () =>
      expect(new Set(shortened(...names)).size).toBe(names.length));
  }

  it('are isolated if they read from the right', () =>
    expect(shortened('שרה')).toEqual(['\u2068שרה\u2069']));
});
