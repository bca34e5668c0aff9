import { readFileSync } from 'node:fs';
import { Edition, addDays, isDate, puzzleIdOn } from '../../src/engine/daily';
import { seededRandom } from '../../src/engine/random';
import { inProject } from './paths';

export const SCHEDULE_FILE = 'library/daily.txt';
const IDS_A_LINE = 20;

export function loadSchedule(): Edition[] {
  return readSchedule(readFileSync(inProject(SCHEDULE_FILE), 'utf8'));
}

/** Each edition is a heading, “# START-DATE”, then its ids. */
export function readSchedule(text: string): Edition[] {
  const [before, ...sections] = text.split(/^#/m);
  const fail = (problem: string): never => {
    throw new Error(`${SCHEDULE_FILE}: ${problem}.`);
  };
  if (before.trim() || !sections.length) fail('expected “# START-DATE” first');
  let previous = '';
  return sections.map((section) => {
    const [start, ...ids] = section.trim().split(/\s+/);
    if (!isDate(start)) fail(`“${start}” is not a date`);
    if (start <= previous) fail(`the edition of ${start} is out of order`);
    if (!ids.length) fail(`the edition of ${start} has no puzzles`);
    previous = start;
    return { start, ids };
  });
}

export function editionText({ start, ids }: Edition): string {
  const spaced = ids.map((id, index) => (index % IDS_A_LINE ? ' ' : '\n') + id);
  return `# ${start}${spaced.join('')}\n`;
}

/** The puzzles that the cycle has not reached, shuffled; then the rest, longest ago first. */
export function nextEdition(
  editions: readonly Edition[],
  library: readonly string[],
  start: string,
): Edition {
  const last = editions[editions.length - 1].start;
  if (start <= last) throw new Error(`The new edition must start after the last one, ${last}.`);
  // A cycle can span editions, so it is traced from the very first day.
  const played = new Set<string>();
  for (let date = editions[0].start; date < start; date = addDays(date, 1)) {
    const id = puzzleIdOn(editions, date);
    if (played.has(id)) played.clear();
    played.add(id);
  }
  const waiting = seededRandom('edition', start).shuffle(library.filter((id) => !played.has(id)));
  return { start, ids: [...waiting, ...[...played].filter((id) => library.includes(id))] };
}
