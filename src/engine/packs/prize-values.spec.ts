import { formatPrizeList } from '../../words/packs';
import { readPrizeList } from './prizes';

describe('the value in a prize’s line', () => {
  for (const [line, name, cents] of [
    ['Sticker ($5)', 'Sticker', 500],
    ['Sticker($5)', 'Sticker', 500],
    ['Sticker [ $5.00 ]', 'Sticker', 500],
    ['Sticker (worth $5)', 'Sticker', 500],
    ['Sticker - (5 €)', 'Sticker', 500],
    ['Sticker$5', 'Sticker', 500],
    ['Sticker = $5', 'Sticker', 500],
    ['Sticker:$5', 'Sticker', 500],
    ['Sticker—$5', 'Sticker', 500],
    ['Sticker-$5', 'Sticker', 500],
    ['Sticker $5.', 'Sticker', 500],
    ['Sticker $5!', 'Sticker', 500],
    ['Sticker 5 dollars', 'Sticker', 500],
    ['Sticker USD 5', 'Sticker', 500],
    ['Sticker US$5', 'Sticker', 500],
    ['Sticker ₹5', 'Sticker', 500],
    ['Gum (50 cents)', 'Gum', 50],
    ['Car $12 500', 'Car', 1250000],
    ['Route 66 $5', 'Route 66', 500],
    ['Top 10 500$', 'Top 10', 50000],
    ['$20 gift card', '$20 gift card', 2000],
    ['Sticker, $5 each', 'Sticker, $5 each', 500],
    ['$20 gift card ($15)', '$20 gift card', 1500],
    ['Stickers (5)', 'Stickers (5)', 10000],
    ['5k run', '5k run', 10000],
  ] as const) {
    it(`is read from “${line}”, and again once written out`, () => {
      const read = { prizes: [{ name, cents }], problems: [] };
      expect(readPrizeList(line)).toEqual(read);
      expect(readPrizeList(formatPrizeList(read.prizes))).toEqual(read);
    });
  }

  for (const line of [
    'Car $5k',
    'House ($1 million)',
    '$5 or $10 voucher',
    'Fine (-$5)',
    'Fine -$5',
  ]) {
    it(`is not guessed in “${line}”`, () => {
      expect(readPrizeList(line)).toEqual({
        prizes: [],
        problems: [
          jasmine.objectContaining({
            line: 1,
            refused: jasmine.stringMatching(/unclear-value|two-sums/),
          }),
        ],
      });
    });
  }
});
