import { formatMoney, isolated, turnsTaken } from './wording';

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

describe('isolated', () => {
  it('leaves text that reads from the left as it is', () => {
    const names = ['Ann', 'Zoë & José', '李明', 'Owls ❤️'];
    expect(names.map(isolated)).toEqual(names);
  });

  it('encloses Hebrew, Arabic, Thaana and Adlam', () => {
    const names = ['שרה', 'ليلى 2', 'އަލީ', '𞤀𞤤𞤭'];
    expect(names.map(isolated)).toEqual(names.map((name) => `\u2068${name}\u2069`));
  });

  it('drops controls that would reach past the text', () => {
    expect(['\u2069שרה', 'Sam\u202e', '\u2067Sam'].map(isolated)).toEqual([
      '\u2068שרה\u2069',
      'Sam',
      'Sam',
    ]);
  });
});
