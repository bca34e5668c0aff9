import { worded } from '../../testing/packs';
import { formatPrizeList } from '../../words/packs';
import { readPrizeList } from './prizes';

describe('a prize list', () => {
  const PRIZES = [
    { name: 'No homework', cents: 250_00 },
    { name: 'Route 66', cents: 100_00 },
    { name: 'Pony', cents: 1250_50 },
    { name: 'Gum', cents: 3 },
    { name: 'Hat', cents: 2_50 },
    { name: '$50', cents: 50_00 },
  ];

  it('is read as people type it', () => {
    const text = 'No homework $250\r\nRoute 66\n\nPony - $1,250.50\nGum, 3¢\nHat\t2,50\n$50';
    expect(readPrizeList(text)).toEqual({ prizes: PRIZES, problems: [] });
  });

  it('survives a round trip', () => {
    expect(readPrizeList(formatPrizeList(PRIZES))).toEqual({ prizes: PRIZES, problems: [] });
  });

  it('reports bad lines and keeps the rest', () => {
    const { prizes, problems } = readPrizeList(`Hat\nhat\nCar $1.250\n${'a'.repeat(31)}`);
    expect(prizes).toEqual([{ name: 'Hat', cents: 100_00 }]);
    expect(worded(problems)).toEqual([
      { line: 2, message: jasmine.stringMatching(/already on line 1/) },
      { line: 3, message: jasmine.stringMatching(/not a clear value/) },
      { line: 4, message: jasmine.stringMatching(/the most is 30/) },
    ]);
  });

  it('stops at the limit', () => {
    const list = readPrizeList(Array.from({ length: 150 }, (_, n) => `Hat ${n}`).join('\n'));
    expect(list.prizes).toHaveSize(100);
    expect(list.problems.map(({ line }) => line)).toEqual([101]);
  });
});
