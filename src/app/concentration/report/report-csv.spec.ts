import Papa from 'papaparse';
import { missed, pairsReport, reportOf, solved } from '../../../testing/reports';
import { downloadReport, reportCsv } from './report-csv';

describe('a report as CSV', () => {
  const report = reportOf(
    {
      Ann: [solved(12, 7, 'anser 1'), solved(), solved()],
      '007': [null, missed('a, "b"', 'c|d'), { ...missed('=1+1'), points: -300, stake: 300 }],
    },
    { 1: { cutShort: true, answer: '1/2' }, 2: { round: 'final', category: 'TRUE' } },
  );
  const csv = reportCsv(report);
  const rows = Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
  const column = (name: string) => rows.map((row) => row[name]);

  it('starts with the mark by which Excel knows UTF-8', () => {
    expect(csv[0]).toBe('\ufeff');
  });

  it('has each person’s pairs, and those that they confused, in a show of words and meanings', () => {
    const { data } = Papa.parse<Record<string, string>>(reportCsv(pairsReport()), { header: true });
    expect(data[2]).toEqual(
      jasmine.objectContaining({
        Name: 'Bob',
        Pairs: '3',
        Matched: '2',
        'Not matched': 'perro',
        'Mix-ups': '3',
        Confused: 'perro with gato\u00a0×2 | pez with gato',
        Why: 'Matched 3 of 6 pairs, 4 mix-ups',
      }),
    );
  });

  it('says in each row all there is of one person at one puzzle', () => {
    expect(rows[0]).toEqual({
      Name: 'Ann',
      'Made-up name': '',
      Team: '',
      Puzzle: '1',
      Round: 'Reveal',
      Answer: 'Answer 1',
      Category: 'Sayings',
      Result: 'Solved',
      Solved: '1',
      Seconds: '12',
      'Squares open': '7',
      Squares: '30',
      Points: '800',
      Stake: '',
      'Solved with': 'anser 1',
      'Wrong guesses': '0',
      'Also guessed': '',
      Place: '1',
      'Total points': '2400',
      'Needs help': '',
      Why: '',
      Show: 'Class 4',
      Date: '2027-01-15 09:30',
    });
  });

  it('counts neither way what was cut short or not played', () => {
    expect(column('Solved')).toEqual(['1', '', '1', '', '', '0']);
  });

  it('says why someone needs help', () => {
    const Ann = [solved(), solved(), solved()];
    const judged = reportCsv(reportOf({ Ann, Late: [null, missed('owl'), missed()] }));
    expect(judged).toContain(',No,,');
    expect(judged).toContain(',Yes,"Solved 0 of 2, only played 2, 1 wrong guess",');
  });

  it('keeps a name, an answer, a category and a guess as text', () => {
    const cells = [
      rows[5]['Name'],
      rows[4]['Answer'],
      rows[5]['Category'],
      rows[5]['Also guessed'],
    ];
    expect(cells).toEqual(["'007", "'1/2", "'TRUE", "'=1+1"]);
  });

  it('keeps a lost stake as a figure', () => {
    expect(rows[5]['Points']).toBe('-300');
  });

  it('keeps several guesses apart in one cell', () => {
    expect(rows[4]['Also guessed']).toBe('a, "b" | c\\|d');
  });

  it('is named for its show and its time', () => {
    const click = spyOn(HTMLAnchorElement.prototype, 'click');
    downloadReport({ ...report, title: '../Class 4' });
    const link = click.calls.mostRecent().object as HTMLAnchorElement;
    expect(link.download).toBe('Class-4-report-2027-01-15-0930.csv');
  });
});
