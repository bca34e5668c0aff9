import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Edition, addDays, puzzleIdOn } from '../../src/engine/daily';
import { editionText, loadSchedule, nextEdition, readSchedule } from '../library/daily';
import { loadDealtPuzzles, loadPuzzles } from '../library/puzzles';
import { rebus } from './rebus-tool';

const schedule = loadSchedule();
const [first] = schedule;
const run = (editions: Edition[], from: string, days: number) =>
  Array.from({ length: days }, (_, day) => puzzleIdOn(editions, addDays(from, day)));

test('published dates keep their puzzles', () => {
  assert.deepEqual(
    ['2026-11-30', '2026-12-01', '2026-12-25'].map((date) => puzzleIdOn(schedule, date)),
    ['313', '160', '199'],
  );
});

test('every scheduled puzzle exists, and none repeats within a cycle', () => {
  const known = new Set(loadPuzzles().map(({ id }) => id));
  for (const edition of schedule) {
    const cycle = run([edition], edition.start, edition.ids.length);
    assert.deepEqual(
      cycle.filter((id) => !known.has(id)),
      [],
    );
    assert.equal(new Set(cycle).size, cycle.length);
  }
});

test('the latest edition deals no retired puzzle, and repeats none for over a year', () => {
  const dealt = new Set(loadDealtPuzzles().map(({ id }) => id));
  const { ids } = schedule.at(-1);
  assert.deepEqual(
    ids.filter((id) => !dealt.has(id)),
    [],
  );
  assert.equal(new Set(run(schedule, first.start, 550)).size, 550);
});

test('new puzzles change no earlier date, and all are played before any repeats', () => {
  const editions = [first];
  editions.push(nextEdition(editions, [...first.ids, '9001'], addDays(first.start, 40)));
  editions.push(nextEdition(editions, [...first.ids, '9001', '9002'], addDays(first.start, 90)));
  const early = addDays(first.start, -400);
  assert.deepEqual(run(editions, early, 440), run([first], early, 440));
  const size = first.ids.length + 2;
  assert.equal(new Set(run(editions, first.start, size)).size, size);
  assert.deepEqual(readSchedule(editions.map(editionText).join('\n')), editions);
});

test('a faulty schedule is refused with its cause', () => {
  assert.throws(() => readSchedule('1 2'), /START-DATE/);
  assert.throws(() => readSchedule('# 2027-01-02\n1\n# 2027-01-01\n2'), /out of order/);
  assert.throws(() => readSchedule('# 2027-01-02\n'), /no puzzles/);
  assert.throws(() => nextEdition([first], first.ids, first.start), /must start after/);
});

test('the daily verb refuses a past or impossible date, and writes nothing', () => {
  assert.match(rebus('daily', '2020-01-01').stderr, /already begun/);
  assert.match(rebus('daily', '2999-02-30').stderr, /not a date/);
  assert.deepEqual(loadSchedule(), schedule);
});
