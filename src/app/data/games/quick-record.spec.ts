import { sum } from '../../../engine/numbers';
import { revealWorth } from '../../../engine/rounds/reveal/reveal';
import first from '../../../testing/stored/quick-1.json';
import second from '../../../testing/stored/quick-2.json';
import third from '../../../testing/stored/quick-3.json';
import { Contents, openStored } from '../storage/stored-format';
import { QUICK, QuickRecord, mergeQuick, quickLeftOut, quickProgress } from './quick-record';

const opened = (stored: unknown) => (openStored(QUICK, stored) as Contents<QuickRecord>).value;
const firstWith = (changes: object) => opened({ ...first, data: { ...first.data, ...changes } });

describe('the quick round’s record', () => {
  it('rescores a round in progress by the squares that were open', () => {
    expect(quickProgress(opened(first).rounds[0]).scores).toEqual([revealWorth(13)]);
  });

  it('keeps an earlier best as it was', () => {
    expect(opened(second).earlierBest).toBe(1130);
  });

  it('converts an earlier best to the least that it could be worth now', () => {
    expect(opened(second).best).toBe(3 * revealWorth(1) + revealWorth(8));
    expect(firstWith({ best: 1500 }).best).toBe(5 * revealWorth(1));
    expect(firstWith({ best: 0 }).best).toBe(0);
  });

  it('has no best below the finished round that it holds', () => {
    const round = { ...first.data.round, scores: [10, 10, 10, 10, 10], open: 0 };
    const { best, rounds } = firstWith({ round, best: 50 });
    expect(best).toBe(sum(quickProgress(rounds[0]).scores));
  });

  it('opens version 3 unchanged', () => {
    expect(JSON.parse(JSON.stringify(opened(third)))).toEqual(third.data);
  });

  describe('merged with a backup', () => {
    const here = {
      ...firstWith({ best: 90, solved: ['1'] }),
      packBests: { 'week3 2': 1, 'b 5': 9 },
    };

    it('takes the better of each best, and every solve', () => {
      const { best, earlierBest, packBests, solved } = mergeQuick(here, opened(third));
      expect(best).toBe(third.data.best);
      expect(earlierBest).toBe(third.data.earlierBest);
      expect(packBests).toEqual({ ...third.data.packBests, 'b 5': 9 });
      expect(solved).toEqual([...here.solved, ...third.data.solved]);
    });

    it('takes the round of a pack that has none here', () => {
      const merged = mergeQuick(here, opened(third));
      expect(merged.rounds.map(({ link }) => link.pack)).toEqual([undefined, 'week3']);
      expect(quickLeftOut(merged, opened(third))).toBeNull();
    });

    it('keeps the round here, and says that the backup’s was left', () => {
      const merged = mergeQuick(here, opened(second));
      expect(merged.rounds).toEqual(here.rounds);
      expect(quickLeftOut(merged, opened(second))).toContain('unfinished quick round');
    });
  });
});
