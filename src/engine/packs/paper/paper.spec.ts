import { range } from '../../numbers';
import { seededRandom } from '../../random';
import { Pair } from '../play/pairs';
import { matchingPages } from './matching';
import { evenParts } from './pages';
import { sizeToFit } from './text-size';

const list = (count: number, more: Partial<Pair> = {}): Pair[] =>
  range(count).map((at) => ({
    word: `word ${at}`,
    ...more,
    meaning: `${at}${more.meaning ?? ''}`,
  }));
const pagesOf = (pairs: Pair[], seed = 1) => matchingPages(pairs, seededRandom(seed));
const sizesOf = (pairs: Pair[]) => pagesOf(pairs).map(({ words }) => words.length);

describe('a matching exercise', () => {
  it('has a key that leads each word to its meaning on the same page', () => {
    const found = pagesOf(list(200)).flatMap(({ words, meanings }) =>
      words.map(({ word, letters }) => ({
        word,
        meaning: meanings.find(({ letter }) => letter === letters.join())!.meaning,
      })),
    );
    expect(found).toEqual(list(200));
  });

  it('numbers its words on from page to page', () => {
    const numbers = pagesOf(list(45)).flatMap(({ words }) => words.map(({ number }) => number));
    expect(numbers).toEqual(range(45).map((at) => at + 1));
  });

  it('never puts a meaning level with its word', () => {
    const pages = [3, 4, 5, 15].flatMap((count) =>
      range(50).flatMap((seed) => pagesOf(list(count), seed)),
    );
    const level = pages.flatMap(({ words, meanings }) =>
      words.filter(({ letters }, at) => letters.includes(meanings[at].letter)),
    );
    expect(level).toEqual([]);
  });

  it('does not merely shift or reverse the list', () => {
    const order = pagesOf(list(15))[0].meanings.map(({ meaning }) => Number(meaning));
    expect(order.filter((one, at) => Math.abs(one - order[at + 1]) === 1)).toEqual([]);
  });

  describe('with two words of one meaning', () => {
    const [page] = pagesOf([
      { word: 'big', meaning: 'Large' },
      { word: 'huge', meaning: 'large' },
      ...list(2),
    ]);

    it('lists the meaning once', () => expect(page.meanings).toHaveSize(3));
    it('gives both its letter', () => expect(page.words[0].letters).toEqual(page.words[1].letters));
    it('says that a letter is used again', () => expect(page.reusesLetters).toBeTrue());
  });

  it('lists a word of two meanings once, with both letters', () => {
    const bats = ['A flying mammal', 'A club'].map((meaning) => ({ word: 'bat', meaning }));
    const [{ words }] = pagesOf([...bats, ...list(2)]);
    expect(words.map(({ letters }) => letters.length)).toEqual([2, 1, 1]);
  });

  it('holds twenty short pairs on a page, and shares out one more', () => {
    expect([20, 21].map((count) => sizesOf(list(count)))).toEqual([[20], [11, 10]]);
  });

  it('sets a short list in larger type, unless a word would break', () => {
    const long = { word: 'Counterrevolutionary', meaning: 'Against a revolution' };
    const scales = [list(5), list(20), [long, ...list(4)]].map((pairs) => pagesOf(pairs)[0].scale);
    expect(scales).toEqual([1.5, 1, 1]);
  });

  it('holds fewer long meanings on a page', () => {
    expect(sizesOf(list(12, { meaning: '字'.repeat(198) }))).toEqual([4, 4, 4]);
  });
});

describe('even parts', () => {
  it('are no more than are needed', () => {
    expect(evenParts([1, 1, 8, 9, 1], 10, (size) => size)).toEqual([
      [1, 1, 8],
      [9, 1],
    ]);
  });

  it('give something too big a part of its own', () => {
    expect(evenParts([2, 30, 2], 10, (size) => size)).toEqual([[2], [30], [2]]);
  });
});

describe('the size of a card’s text', () => {
  const size = (text: string) => sizeToFit(text, { width: 12, height: 12 }, 2.4);

  it('is the largest for a short word', () => expect(size('cell')).toBe(2.4));
  it('shrinks so that a long word stays whole', () =>
    expect(size('Photosynthesis')).toBeLessThan(1.6));
  it('is smaller for Chinese than for as many letters', () =>
    expect(size('字'.repeat(200))).toBeLessThan(size('word '.repeat(40))));
});
