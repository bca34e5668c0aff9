import { gathered } from '../../../engine/packs/homework/homework';
import { packHomework, unpackHomework } from '../../../engine/packs/homework/packed-homework';
import { range } from '../../../engine/numbers';
import { resultOf } from '../../../testing/homework';
import sample from '../../../testing/stored/homework-1.json';
import { openStored } from '../storage/stored-format';
import { HOMEWORK, homeworkLeftOut, mergeHomework, withResults } from './stored-homework';

describe('stored homework', () => {
  const stored = (...names: string[]) =>
    gathered(names.map((name) => resultOf(name))).map(packHomework);
  function open(envelope: unknown) {
    const opened = openStored(HOMEWORK, envelope);
    if ('trouble' in opened) throw new Error(opened.trouble);
    return opened;
  }

  it('opens the sample of version 1', () => {
    const layla = resultOf('ليلى', {
      matched: 3,
      misses: 9,
      confused: [
        [1, 0, 1],
        [2, 3, 1],
      ],
    });
    expect(open(sample).value.map(unpackHomework)).toEqual(
      gathered([resultOf('Ann', { confused: [[0, 1, 2]] }), layla]),
    );
  });

  it('sets a damaged report aside, and opens the rest', () => {
    const { value, setAside } = open({ version: 1, data: [['torn'], ...sample.data] });
    expect(value).toHaveSize(1);
    expect(setAside).toEqual([['torn']]);
  });

  it('merges a backup’s results with those here, once', () => {
    const merged = mergeHomework(stored('Ann', 'Bob'), stored('Bob', 'Cy'));
    expect(merged).toEqual(stored('Ann', 'Bob', 'Cy'));
    expect(mergeHomework(merged, stored('Bob', 'Cy'))).toEqual(merged);
  });

  describe('past its space', () => {
    const set = resultOf('x'.repeat(40));
    const flood = { ...set, tries: range(15_000).map((at) => ({ ...set.tries[0], id: `${at}` })) };

    it('takes nothing', () => {
      expect(withResults(stored('Ann'), [flood])).toBeNull();
    });

    it('says what a backup could not bring', () => {
      const file = [packHomework(flood)];
      expect(homeworkLeftOut(mergeHomework(stored('Ann'), file), file)).toBe(
        '15000 homework results for which there is no space',
      );
    });
  });
});
