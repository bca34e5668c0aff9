import { formatMoney, turnsTaken } from './wording';

describe('formatMoney', () => {
  it('shows cents only when there are some', () => {
    const cents = [0, 3, 100, 500_05, 2_50, 1_234_567_00];
    expect(cents.map(formatMoney)).toEqual(['$0', '3¢', '$1', '$500.05', '$2.50', '$1,234,567']);
  });
});

describe('turnsTaken', () => {
  it('never says “0 turns”', () => {
    expect([0, 1, 3].map(turnsTaken)).toEqual(['no misses', '1 turn', '3 turns']);
  });
});
