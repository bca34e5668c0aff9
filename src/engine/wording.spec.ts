import { formatMoney } from './wording';

describe('formatMoney', () => {
  it('shows cents only when there are some', () => {
    const cents = [0, 3, 100, 500_05, 1_234_567_00];
    expect(cents.map(formatMoney)).toEqual(['$0', '3¢', '$1', '$500.05', '$1,234,567']);
  });
});
