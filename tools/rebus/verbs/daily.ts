import { appendFileSync } from 'node:fs';
import { dateAt, isDate } from '../../../src/engine/daily/calendar';
import { SCHEDULE_FILE, editionText, loadSchedule, nextEdition } from '../../library/daily';
import { inProject } from '../../library/paths';
import { loadPuzzles } from '../../library/puzzles';
import { Verb } from '../verb';

/** Minutes east of UTC where each date begins first. */
const EARLIEST_ZONE = 14 * 60;

export const daily: Verb = {
  takes: 'START-DATE',
  does: 'Adds an edition to the daily schedule, so that new puzzles join it from that date.',
  count: [1, 1],
  run([start]) {
    if (!isDate(start)) throw new Error(`“${start}” is not a date. Write it as YYYY-MM-DD.`);
    const today = dateAt({ at: Date.now(), offset: EARLIEST_ZONE });
    if (start <= today) throw new Error(`Choose a date after ${today}, which has already begun.`);
    const ids = loadPuzzles().map(({ id }) => id);
    const edition = nextEdition(loadSchedule(), ids, start);
    appendFileSync(inProject(SCHEDULE_FILE), `\n${editionText(edition)}`);
    const line = `Added ${edition.ids.length} puzzles from ${start} to ${SCHEDULE_FILE}.`;
    return { data: edition, lines: [line] };
  },
};
