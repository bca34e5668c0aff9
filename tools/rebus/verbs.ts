import { appendFileSync, writeFileSync } from 'node:fs';
import { dateAt, isDate } from '../../src/engine/daily/calendar';
import { Candidate } from '../../src/engine/rebus/composer/compose';
import { createComposer } from '../../src/engine/rebus/composer/composer';
import { createJudge } from '../../src/engine/rebus/judge/judge';
import { auditLibrary, auditPuzzle } from '../library/audit';
import { SCHEDULE_FILE, editionText, loadSchedule, nextEdition } from '../library/daily';
import { loadCheckerKit } from '../library/kit';
import { inProject } from '../library/paths';
import { loadPuzzles } from '../library/puzzles';
import { wordFile } from '../library/word-file';
import { checkFile } from './check-file';
import { contactSheet } from './contact-sheet';

interface Flags {
  readonly blind?: boolean;
  readonly 'two-tone'?: boolean;
  readonly only?: string;
}

export interface Report {
  /** Printed with --json. */
  readonly data: unknown;
  readonly lines: readonly string[];
  readonly failed?: boolean;
}

interface Verb {
  /** The arguments, as the help shows them. */
  readonly takes: string;
  readonly does: string;
  readonly count: readonly [least: number, most: number];
  run(values: readonly string[], flags: Flags): Report | Promise<Report>;
}

const list: Verb = {
  takes: '',
  does: 'Lists the built-in puzzles.',
  count: [0, 0],
  run() {
    const data = loadPuzzles().map(({ id, answer, rebus, category, difficulty }) => ({
      id,
      answer,
      rebus,
      category,
      difficulty,
    }));
    return { data, lines: data.map((puzzle) => Object.values(puzzle).join(' | ')) };
  },
};

const check: Verb = {
  takes: '[FILE]',
  does: 'Checks the built-in puzzles, or reads a pack as the workshop does.',
  count: [0, 1],
  run([file]) {
    if (file !== undefined) {
      const composer = createComposer(loadCheckerKit());
      return checkFile(file, (phrase) => composer.compose(phrase));
    }
    const library = loadPuzzles();
    const problems = auditLibrary(library, loadCheckerKit());
    const puzzles = library.map(({ answer, rebus, category }) => ({ answer, rebus, category }));
    return {
      data: { puzzles, problems },
      lines: [
        ...problems.map(({ file, line, message }) => `${file}:${line}: ${message}`),
        `Puzzles checked: ${puzzles.length}. Problems: ${problems.length}.`,
      ],
      failed: problems.length > 0,
    };
  },
};

const tryOut: Verb = {
  takes: 'ANSWER REBUS',
  does: 'Checks one puzzle before you add it.',
  count: [2, 2],
  run([answer, rebus]) {
    const problems = auditPuzzle(answer, rebus, loadCheckerKit());
    const failed = problems.length > 0;
    return { data: { problems }, lines: failed ? problems : ['It passes.'], failed };
  },
};

const sheet: Verb = {
  takes: 'OUT.html [--only ID,ID] [--two-tone] [--blind]',
  does: 'Draws the puzzles under the board’s grid.',
  count: [1, 1],
  run([file], flags) {
    const library = loadPuzzles();
    const puzzles =
      flags.only?.split(',').map((id) => {
        const puzzle = library.find((candidate) => candidate.id === id.trim());
        if (!puzzle) throw new Error(`No puzzle has the id “${id}”.`);
        return puzzle;
      }) ?? library;
    const options = { twoTone: flags['two-tone'] ?? false, blind: flags.blind ?? false };
    writeFileSync(file, contactSheet(puzzles, options));
    return { data: { file, puzzles: puzzles.length }, lines: [`Wrote ${file}.`] };
  },
};

const judge: Verb = {
  takes: 'ANSWER GUESS',
  does: 'Exits 0 for a right guess, 1 for a close or a wrong one.',
  count: [2, 2],
  run([answer, guess]) {
    const accepted = loadPuzzles().find((puzzle) => puzzle.answer === answer)?.accepted ?? [];
    const verdict = createJudge(wordFile())({ answer, accepted }, guess);
    const data = { right: verdict === 'right', close: verdict === 'close' };
    const line = { right: 'Right.', close: 'Close.', wrong: 'Wrong.' }[verdict];
    return { data, lines: [line], failed: !data.right };
  },
};

interface Composed {
  readonly phrase: string;
  readonly candidates: readonly Candidate[];
  readonly error?: string;
}

const compose: Verb = {
  takes: 'PHRASE…',
  does: 'Offers rebuses for each phrase, best first, with the share of sounds in pictures.',
  count: [1, Infinity],
  run(phrases) {
    const composer = createComposer(loadCheckerKit());
    const data = phrases.map((phrase): Composed => {
      const result = composer.compose(phrase);
      return result.ok
        ? { phrase, candidates: result.candidates }
        : { phrase, candidates: [], error: result.error };
    });
    const lines = data.flatMap(({ phrase, candidates, error }) => [
      phrase,
      ...candidates.map(
        ({ rebus, pictureShare }) => `${Math.round(pictureShare * 100)}%  `.padStart(8) + rebus,
      ),
      ...(error ? [`  ${error}`] : []),
    ]);
    return { data, lines, failed: data.some(({ error }) => error) };
  },
};

/** Minutes east of UTC where each date begins first. */
const EARLIEST_ZONE = 14 * 60;

const daily: Verb = {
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

export const VERBS = new Map(
  Object.entries({ list, check, try: tryOut, sheet, judge, compose, daily }),
);
