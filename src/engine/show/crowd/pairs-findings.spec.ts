import { FoldedCrowd, wordsOf } from '../../../../tools/rooms/folded-crowd';
import { matchedOn, pairsReport } from '../../../testing/reports';
import { findingsOf } from './findings';

describe('the findings of a show of words and meanings', () => {
  const found = findingsOf(pairsReport());

  it('add up a confusion over people and walls, in either order', () => {
    const words = found.pairs?.confusions.map(({ pair, other, times }) => [
      pair.word,
      other.word,
      times,
    ]);
    expect(words).toEqual([
      ['gato', 'perro', 4],
      ['pez', 'gato', 1],
    ]);
  });

  it('count a pair that came back once, among those played', () => {
    expect(found.pairs?.played).toBe(3);
  });

  it('say who needs help by the words, whoever solved the puzzles', () => {
    expect(found.needHelp?.map(({ name }) => name)).toEqual(['Cy', 'Bob']);
  });

  it('hold nothing against someone on a wall that was cut short', () => {
    const report = pairsReport({
      Ann: [matchedOn([0, 1, 2]), matchedOn([])],
      Bob: [matchedOn([0]), matchedOn([])],
    });
    const puzzles = report.puzzles.map((puzzle) => ({ ...puzzle, cutShort: true }));
    expect(findingsOf({ ...report, puzzles }).needHelp).toEqual([]);
  });

  it('come from the calls that were made', () => {
    const pack = wordsOf(3);
    const [one, two] = pack.puzzles;
    const crowd = new FoldedCrowd().start({ pack }).until('play');
    crowd.turn(1, two.hint!, two.answer, one.hint!, pack.puzzles[2].answer);
    crowd
      .turn(1, pack.puzzles[2].hint!, one.answer, pack.puzzles[2].answer, one.hint!)
      .command('finish');
    const { pairs } = findingsOf(crowd.until('podium').report);
    expect(pairs?.confusions.map(({ pair, other }) => [pair.meaning, other.meaning])).toEqual([
      ['Meaning 3.', 'Meaning 1.'],
    ]);
  });
});
