import * as v from 'valibot';
import { ANIMALS, listOfPairs, resultOf } from '../../../testing/homework';
import { confusionsIn, gathered, homeworkId, pupilsIn } from './homework';
import { PACKED_HOMEWORK, packHomework } from './packed-homework';

describe('homework', () => {
  const reportOf = (...results: ReturnType<typeof resultOf>[]) => gathered(results)[0];

  it('knows a set whatever its order and prizes', () => {
    const puzzles = [...ANIMALS.puzzles].reverse();
    const prizes = [{ name: 'Kite', cents: 100 }];
    expect(homeworkId({ ...ANIMALS, puzzles, prizes })).toBe(homeworkId(ANIMALS));
  });

  it('keeps two sets of one name apart, the latest first', () => {
    const pack = listOfPairs('Animals', { vaca: 'cow', oso: 'bear', rana: 'frog' });
    const later = resultOf('Ann', { pack, at: Date.UTC(2027, 1) });
    expect(gathered([resultOf('Ann'), later]).map(({ total }) => total)).toEqual([3, 4]);
  });

  it('counts a try once', () => {
    expect(reportOf(resultOf('Ann'), resultOf('Ann')).tries).toHaveSize(1);
  });

  it('keeps the furthest that a try got, in whichever order it comes', () => {
    const [early, late] = [2, 4].map((matched) => resultOf('Ann', { matched }));
    expect(reportOf(early, late).tries).toEqual(late.tries);
    expect(reportOf(late, early).tries).toEqual(late.tries);
  });

  it('is still readable after a result that claims more pairs than its set has', () => {
    const bob = resultOf('Bob');
    const altered = { ...bob, total: 9, tries: [{ ...bob.tries[0], matched: 9 }] };
    expect(v.is(PACKED_HOMEWORK, packHomework(reportOf(resultOf('Ann'), altered)))).toBeTrue();
  });

  it('keeps two pupils who were dealt the same id', () => {
    expect(reportOf(resultOf('Ann'), resultOf('Bob')).tries).toHaveSize(2);
  });

  it('puts the tries of one name together, the earliest first', () => {
    const second = resultOf('ann', { id: 'second', at: Date.UTC(2027, 1), misses: 1 });
    const pupils = pupilsIn(reportOf(resultOf('Bob'), second, resultOf('Ann')));
    expect(pupils.map(({ name, tries }) => [name, tries.map(({ misses }) => misses)])).toEqual([
      ['Ann', [5, 1]],
      ['Bob', [5]],
    ]);
  });

  it('adds up a confusion whichever way round it was made', () => {
    const report = reportOf(
      resultOf('Ann', {
        confused: [
          [2, 3, 3],
          [0, 1, 2],
        ],
      }),
      resultOf('Bob', { confused: [[1, 0, 2]] }),
    );
    expect(
      confusionsIn(report).map(({ pair, other, times }) => [pair.word, other.word, times]),
    ).toEqual([
      ['perro', 'gato', 4],
      ['pájaro', 'pez', 3],
    ]);
  });
});
