import fc from 'fast-check';
import { LocalTime, dateAt } from '../../../engine/daily';
import { DailyRecord, mergeDaily } from './daily-record';
import { streaks } from './streak';

/** From "03-14T09:00-05", a local time in 2027. */
const moment = (text: string): LocalTime => ({
  at: Date.parse(`2027-${text}:00`),
  offset: Number(text.slice(-3)) * 60,
});

function result(time: string, solved = true) {
  const began = moment(time);
  const score = { solved, turns: 1, hints: 0, opened: [] };
  return { id: time, date: dateAt(began), began, finished: began.at, ...score };
}

const recordOf = (results: DailyRecord['results']) =>
  mergeDaily({ attempts: [], results }, { attempts: [], results: [] });
const played = (...times: string[]) => recordOf(times.map((time) => result(time)));

describe('streaks', () => {
  const cases: [string, number, ...string[]][] = [
    ['a 23-hour day', 3, '03-13T23:50-05', '03-14T23:50-04', '03-15T00:10-04'],
    ['a 25-hour day', 2, '11-06T00:10-04', '11-07T23:50-05'],
    ['a day missed', 1, '01-01T23:59+00', '01-03T00:01+00'],
    ['a 23-hour day missed', 1, '03-13T23:50-05', '03-15T00:10-04'],
    ['a night flight east', 2, '01-01T22:00-08', '01-03T06:00+00'],
    ['a day missed going east', 1, '01-01T09:00-05', '01-03T12:00+00'],
    ['a day missed going west', 1, '01-01T09:00+00', '01-03T09:00-08'],
    ['a date skipped at the date line', 2, '01-01T00:30-08', '01-03T23:00+11'],
    ['a date skipped and another missed', 1, '01-01T12:00-08', '01-04T12:00+11'],
    ['a date repeated', 3, '01-02T01:00+13', '01-01T20:00-10', '01-02T09:00-10', '01-03T09:00-10'],
  ];
  for (const [name, current, ...times] of cases) {
    it(`stands at ${current} after ${name}`, () => {
      expect(streaks(played(...times), moment(times[times.length - 1])).current).toBe(current);
    });
  }

  it('lasts until a day is missed, and keeps the best', () => {
    const record = played('01-01T12:00+00', '01-02T12:00+00');
    expect(streaks(record, moment('01-03T23:59+00'))).toEqual({ current: 2, best: 2 });
    expect(streaks(record, moment('01-04T00:00+00'))).toEqual({ current: 0, best: 2 });
  });

  it('is neither mended nor ended by a day played late', () => {
    const late = (solved: boolean) => ({ ...result('01-02T12:00+00', solved), late: true });
    const [first, third] = [result('01-01T12:00+00'), result('01-03T12:00+00')];
    expect(streaks(recordOf([first, late(true), third]), third.began).current).toBe(1);
    expect(streaks(recordOf([first, late(false)]), late(false).began).current).toBe(1);
  });

  it('ends on a day given up', () => {
    const record = recordOf([result('01-01T12:00+00'), result('01-02T12:00+00', false)]);
    expect(streaks(record, moment('01-02T13:00+00'))).toEqual({ current: 0, best: 1 });
  });
});

describe('mergeDaily', () => {
  it('keeps the first result of each day', () => {
    const merged = mergeDaily(played('01-01T12:00+00', '01-02T12:00+00'), played('01-01T09:00+00'));
    expect(merged).toEqual(played('01-01T09:00+00', '01-02T12:00+00'));
  });

  it('gives the same either way round, and when done twice', () => {
    const digit = fc.integer({ min: 1, max: 5 });
    const records = fc
      .array(fc.tuple(digit, digit))
      .map((days) => played(...days.map(([day, hour]) => `01-0${day}T0${hour}:00+00`)));
    fc.assert(
      fc.property(records, records, (mine, theirs) => {
        const merged = mergeDaily(mine, theirs);
        expect(mergeDaily(theirs, mine)).toEqual(merged);
        expect(mergeDaily(merged, theirs)).toEqual(merged);
      }),
    );
  });
});
