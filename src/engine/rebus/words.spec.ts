import { givesAway } from '../packs/play/playable';
import { wordsKey } from './words';

describe('comparing words', () => {
  const SAME = [
    ['Café!', 'cafe'],
    ['ΟΔΟΣ', 'οδός'],
    ['كِتَاب', 'كتاب'],
    ['７×８', '7 × 8'],
    ['٣', '3'],
  ];
  const DIFFERENT = [
    ['कल', 'काल'],
    ['かき', 'かぎ'],
    ['мой', 'мои'],
    ['٣', '٤'],
    ['2 + 2', '2 × 2'],
    ['1/2', '1.2'],
  ];
  for (const [one, other] of SAME)
    it(`finds “${one}” the same as “${other}”`, () => expect(wordsKey(one)).toBe(wordsKey(other)));
  for (const [one, other] of DIFFERENT)
    it(`tells “${one}” from “${other}”`, () => expect(wordsKey(one)).not.toBe(wordsKey(other)));

  const CATEGORIES: [category: string, answer: string, tells: boolean][] = [
    ['我的奶奶', '奶奶', true],
    ['عيد ميلاد الجدة', 'جدة', true],
    ['काल', 'कल', false],
    ['Category', 'cat', false],
  ];
  for (const [category, answer, tells] of CATEGORIES) {
    it(`finds that “${category}” ${tells ? 'gives' : 'does not give'} “${answer}” away`, () => {
      expect(givesAway(category, { answer, accepted: [] })).toBe(tells);
    });
  }
});
