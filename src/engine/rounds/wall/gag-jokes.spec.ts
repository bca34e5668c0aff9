import { GAG_JOKES } from './gag-jokes';
import { GAG_PRIZES } from './prizes';

describe('the gag prizes’ jokes', () => {
  it('are one for each gag, and for nothing else', () => {
    expect(Object.keys(GAG_JOKES)).toEqual(
      jasmine.arrayWithExactContents(GAG_PRIZES.map(({ id }) => id)),
    );
  });

  it('fit a phone', () => {
    expect(Object.values(GAG_JOKES).filter((joke) => !joke || joke.length > 45)).toEqual([]);
  });
});
