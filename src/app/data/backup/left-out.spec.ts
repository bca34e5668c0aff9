import { carRound } from '../../../testing/bonus-rounds';
import { utf8 } from '../../../testing/packs';
import sample from '../../../testing/stored/backup-games-2.json';
import rulesetsSample from '../../../testing/stored/backup-games-3.json';
import { DAILY } from '../games/daily-record';
import { SAVED_GAMES } from '../games/saved-show';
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
  const [won] = valueIn(rulesetsSample, SAVED_GAMES);

  it('is nothing if the browser has the same, or nothing', () => {
    expect([daily, DAILY.initial].map((here) => leftOut(DAILY, here, daily))).toEqual([null, null]);
  });

  it('includes a day that was finished here first', () => {
    const result = { ...daily.results[0], id: 'other', finished: 1 };
    expect(leftOut(DAILY, { attempts: [], results: [result] }, daily)).toContain('1 daily puzzle');
  });

  it('includes a bonus round that went another way here', () => {
    const withTime = (timeLeft: number) => [{ ...won, bonus: carRound({ timeLeft }) }];
    expect(leftOut(SAVED_GAMES, withTime(1), withTime(2))).toContain('1 saved game');
  });

  it('includes typing for a box that holds other typing here', () => {
    expect(leftOut(UNSAVED, { a: { list: 'x' } }, { a: { list: 'y' } })).toContain('typing');
  });
});
