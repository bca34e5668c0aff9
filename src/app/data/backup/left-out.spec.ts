import { utf8 } from '../../../testing/packs';
import sample from '../../../testing/stored/backup-games-2.json';
import rulesetsSample from '../../../testing/stored/backup-games-3.json';
import { CAR_ROUNDS } from '../games/earlier-bonus-rounds';
import { DAILY } from '../games/daily-record';
import { DOUBLE_PLAYS } from '../games/double-plays';
import { UNSAVED } from '../packs/unsaved';
import { StoredFormat } from '../storage/stored-format';
import { Backup, readBackup } from './backup-file';
import { formatNamed } from './stored-formats';

function valueIn<T>(backup: object, { name }: StoredFormat<T>): T {
  const { contents } = readBackup(utf8(JSON.stringify(backup))) as Backup;
  return contents.get(formatNamed(name)!)!.value as T;
}

function leftOut<T>({ name }: StoredFormat<T>, here: T, file: T) {
  const format = formatNamed(name)!;
  return format.leftOut?.(format.merge(here, file), file);
}

describe('what an import leaves in a backup', () => {
  const daily = valueIn(sample, DAILY);
  const plays = valueIn(rulesetsSample, DOUBLE_PLAYS);

  it('is nothing if the browser has the same, or nothing', () => {
    expect([daily, DAILY.initial].map((here) => leftOut(DAILY, here, daily))).toEqual([null, null]);
  });

  it('includes a day that was finished here first', () => {
    const result = { ...daily.results[0], id: 'other', finished: 1 };
    expect(leftOut(DAILY, { attempts: [], results: [result] }, daily)).toContain('1 daily puzzle');
  });

  it('includes a Double Play that went another way here', () => {
    const here = plays.map(({ id, round }) => ({ id, round: { ...round, timeLeft: 1 } }));
    expect(leftOut(DOUBLE_PLAYS, here, plays)).toContain('Double Play');
  });

  it('includes a car round that went another way here', () => {
    const withTime = (timeLeft: number) => ({
      ...CAR_ROUNDS.initial,
      attempts: [{ id: 'a', round: { deal: [], up: null, matched: [], timeLeft } }],
    });
    expect(leftOut(CAR_ROUNDS, withTime(1), withTime(2))).toContain('1 car round');
  });

  it('includes typing for a box that holds other typing here', () => {
    expect(leftOut(UNSAVED, { a: { list: 'x' } }, { a: { list: 'y' } })).toContain('typing');
  });
});
