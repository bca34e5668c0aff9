import { arrivalWords } from './arrivals';

describe('what a screen reader is told of arrivals', () => {
  it('names a few', () => {
    expect(arrivalWords(['Ann', 'Bob'], 2)).toBe('Ann and Bob joined. 2 people are in.');
  });

  it('only counts many', () => {
    expect(arrivalWords(['Ann', 'Bob', 'Cy', 'Di'], 30)).toBe('4 more joined. 30 people are in.');
  });
});
