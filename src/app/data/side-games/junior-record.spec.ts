import { JUNIOR, bests, isWeek, mergeJunior, weekOf } from './junior-record';

describe('the Junior record', () => {
  const mine = { ...JUNIOR.initial, hint: false, weeks: { '2027-01-11': ['a', 'b'] } };
  const theirs = { ...JUNIOR.initial, weeks: { '2027-01-11': ['b', 'c'], '2027-01-04': ['d'] } };

  it('merges each round once, however often it is imported', () => {
    const merged = mergeJunior(mine, theirs);
    expect(bests(merged).map(({ value }) => value)).toEqual(['4', '3 rounds']);
    expect(merged.hint).toBeTrue();
    expect(mergeJunior(merged, theirs)).toEqual(merged);
  });

  it('has no bests before the first round', () => {
    expect(bests(JUNIOR.initial)).toEqual([]);
  });

  it('starts a week at local midnight on Monday', () => {
    expect(weekOf(new Date(2027, 0, 3, 23, 59))).toBe('2026-12-28');
    expect(weekOf(new Date(2027, 0, 4))).toBe('2027-01-04');
    expect(['2027-01-04', '2027-01-05', 'soon'].filter(isWeek)).toEqual(['2027-01-04']);
  });
});
