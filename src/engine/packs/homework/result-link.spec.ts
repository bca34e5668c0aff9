import { listOfPairs, resultOf } from '../../../testing/homework';
import sample from '../../../testing/stored/homework-link-1.json';
import { range } from '../../numbers';
import { seededRandom } from '../../random';
import { toCode } from '../links/sealed-code';
import { Homework } from './homework';
import { packHomework } from './packed-homework';
import { RESULT_LIMITS, resultFromLink, resultToLink, resultsInText } from './result-link';

describe('a result’s link', () => {
  const ANN = resultOf('Ann', { confused: [[0, 1, 2]] });
  const address = (result: Homework) => `https://example.com/#/homework?r=${resultToLink(result)}`;
  const namesIn = (text: string) => resultsInText(text).results.map(({ tries }) => tries[0].name);

  it('opens as it was made', () => {
    expect(resultFromLink(resultToLink(ANN))).toEqual(ANN);
  });

  it('opens the sample of version 1, which is of the same set and try today', () => {
    expect(resultFromLink(sample.code)).toEqual(ANN);
  });

  it('is cut off wherever it is cut', () => {
    const faults = range(sample.code.length).map((end) =>
      resultFromLink(sample.code.slice(0, end)),
    );
    expect(faults).toEqual(faults.map(() => ({ refused: 'cut-off-link' })));
  });

  it('asks for an update if it is of a later version', () => {
    expect(resultFromLink(`2${sample.code.slice(1)}`)).toEqual({ refused: 'newer-link' });
  });

  describe('of a pupil who confused many long meanings', () => {
    const random = seededRandom('han');
    const han = (length: number) =>
      String.fromCharCode(...range(length).map(() => 0x4e00 + random.below(20_000)));
    const pack = listOfPairs(han(60), Object.fromEntries(range(41).map(() => [han(3), han(200)])));
    const confused = range(40).map((at) => [at, at + 1, 40 - at] as const);
    const code = resultToLink(resultOf(han(8), { pack, confused, misses: 900 }));
    const [sent] = (resultFromLink(code) as Homework).tries;

    it('stays short', () => {
      expect(code.length).toBeLessThanOrEqual(RESULT_LIMITS.codeLength);
    });

    it('keeps the commonest confusion', () => {
      expect(sent.confusions[0].times).toBe(40);
    });

    it('still counts every mix-up', () => {
      expect(sent.mixUps).toBe(820);
    });
  });

  const [id, title, total, pairs, tries, languages] = packHomework(ANN);
  for (const [what, payload] of Object.entries({
    'no try': [id, title, total, pairs, [], languages],
    'two tries': [id, title, total, pairs, [...tries, ...tries], languages],
    'more matched than there are': [id, title, 3, pairs, tries, languages],
    'a confusion of pairs that it lacks': [id, title, total, [], tries, languages],
    'no name': packHomework(resultOf('')),
    'a date past any calendar': packHomework(resultOf('Ann', { at: 9e15 })),
    'a pack in it': ['Ours', [], []],
  })) {
    it(`is damaged with ${what}`, () => {
      expect(resultFromLink(toCode(payload, '1')!)).toEqual({ refused: 'damaged-link' });
    });
  }

  it('is found among messages, with punctuation and neighbours touching it', () => {
    const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => address(resultOf(name)));
    expect(namesIn(`Here is my homework (${ann}).\r\nThanks!\n${bob}${cy}`)).toEqual([
      'Ann',
      'Bob',
      'Cy',
    ]);
  });

  it('is found where mail has wrapped and quoted it', () => {
    expect(namesIn(address(ANN).replace(/.{26}/g, '$&\r\n> '))).toEqual(['Ann']);
  });

  it('is found inside a link checker’s address', () => {
    const checked = `https://checker.example/?url=${encodeURIComponent(address(ANN))}&data=1`;
    expect(namesIn(checked)).toEqual(['Ann']);
  });

  it('is reported by its line if it is cut short, though words follow it', () => {
    const text = `${address(ANN)}\n\n${address(ANN).slice(0, -9)}\nSent from my phone`;
    expect(resultsInText(text).faults).toEqual([{ refused: 'cut-off-link', line: 3 }]);
  });
});
