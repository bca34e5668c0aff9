import { crowdReport, missed, pairsReport, reportOf, solved } from '../../../testing/reports';
import sample from '../../../testing/stored/reports-1.json';
import second from '../../../testing/stored/reports-2.json';
import { openStored } from '../storage/stored-format';
import { packReport, unpackReport } from './packed-report';
import {
  KeptReport,
  REPORTS,
  REPORTS_SPACE,
  StoredReports,
  mergeReports,
  reportsLeftOut,
  toKept,
} from './stored-reports';

describe('stored reports', () => {
  it('open from the sample of version 1', () => {
    expect(openStored(REPORTS, sample)).toEqual(jasmine.objectContaining({ value: sample.data }));
  });

  it('unpack from the sample of version 1', () => {
    expect(unpackReport(sample.data.kept[0].packed)?.people[0]).toEqual({
      name: 'Zoë',
      madeUpName: 'Brisk Otter',
      team: 0,
      points: 1300,
      place: 1,
      results: [
        solved(12, 7, 'time flys'),
        { ...solved(40, 22, 'Piece of cake'), points: 500, stake: 500 },
      ],
    });
  });

  it('open from the sample of version 2', () => {
    expect(openStored(REPORTS, second)).toEqual(jasmine.objectContaining({ value: second.data }));
  });

  it('unpack words and meanings from the sample of version 2', () => {
    const { id, at } = second.data.kept[0];
    expect(unpackReport(second.data.kept[0].packed)).toEqual({ ...pairsReport(), id, at });
  });

  it('come back whole, in any script', () => {
    const report = reportOf({ 李: [missed('🐝', 'שלום', '\ud83d'), null] });
    expect(unpackReport(packReport(report))).toEqual(report);
  });

  it('have space for five shows of 500 people and 20 puzzles', () => {
    expect(packReport(crowdReport(500, 20)).length).toBeLessThan(REPORTS_SPACE / 5);
  });

  it('do not unpack what is cut off', () => {
    expect(unpackReport(sample.data.kept[0].packed.slice(0, 100))).toBeNull();
  });

  describe('from a backup', () => {
    const short = toKept(reportOf({ Ann: [solved()] }));
    const long = toKept(reportOf({ Ann: [solved(), missed()] }));
    const holding = (...kept: KeptReport[]): StoredReports => ({ kept, deleted: [] });

    it('replace a shorter one of the same show', () => {
      expect(mergeReports(holding(short), holding(long))).toEqual(holding(long));
    });

    it('do not replace a longer one', () => {
      expect(mergeReports(holding(long), holding(short))).toEqual(holding(long));
    });

    it('bring back one that was deleted here', () => {
      expect(mergeReports({ kept: [], deleted: [long.id] }, holding(long))).toEqual(holding(long));
    });

    it('delete nothing here', () => {
      expect(mergeReports(holding(long), { kept: [], deleted: [long.id] })).toEqual(holding(long));
    });

    it('are said to stay in the file when there is no space', () => {
      const here = holding({ ...short, id: 'huge', packed: 'A'.repeat(REPORTS_SPACE) });
      expect(reportsLeftOut(mergeReports(here, holding(long)), holding(long))).toBe(
        '1 show report for which Records has no space',
      );
    });
  });
});
