import { roundRefusalWords } from './rounds';

describe('A round’s refusal', () => {
  it('has the sentence of its code', () =>
    expect(roundRefusalWords({ refused: 'nothing-to-undo' })).toBe('There is nothing to undo.'));

  it('has a general sentence if its code has none', () =>
    expect(roundRefusalWords({ refused: 'out-of-darts' })).toBe('That cannot be done now.'));
});
