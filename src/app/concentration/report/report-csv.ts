// A row for each person and puzzle, so that a spreadsheet can sort, filter and pivot it.
import { asText, joinWordings, toCsv } from '../../../engine/packs/files/csv-cells';
import { PersonFinding, Try, findingsOf, wasPlayedOut } from '../../../engine/show/crowd/findings';
import { confusionsOn } from '../../../engine/show/crowd/pairs-findings';
import { ShowReport } from '../../../engine/show/crowd/report';
import {
  OUTCOMES,
  ROUND_NAMES,
  answerOf,
  confusedInCell,
  reportTitle,
  shortfall,
} from '../../../words/report';
import { download } from '../../shared/download';

type Cell = string | number | undefined;
type Columns = Readonly<Record<string, (row: Try & { person: PersonFinding }) => Cell>>;

/** Its mean is the share that was solved, since what does not count is left empty. */
const SOLVED: Partial<Record<Try['outcome'], number>> = { solved: 1, missed: 0 };

const COLUMNS: Columns = {
  Name: ({ person }) => person.name,
  'Made-up name': ({ person }) => person.madeUpName,
  Team: ({ person }) => person.teamName,
  Puzzle: ({ puzzle }) => puzzle.number,
  Round: ({ puzzle }) => ROUND_NAMES[puzzle.round],
  Answer: ({ puzzle }) => answerOf(puzzle),
  Category: ({ puzzle }) => puzzle.category,
  Result: ({ outcome }) => OUTCOMES[outcome],
  Solved: ({ puzzle, outcome }) => (wasPlayedOut(puzzle) ? SOLVED[outcome] : undefined),
  Seconds: ({ result }) => result?.solved?.seconds,
  'Squares open': ({ result }) => result?.solved?.open,
  Squares: ({ puzzle }) => puzzle.squares,
  Points: ({ result }) => result?.points,
  Stake: ({ result }) => result?.stake,
  'Solved with': ({ result }) => result?.solved?.text,
  'Wrong guesses': ({ result }) => result?.guesses.length,
  'Also guessed': ({ result }) => joinWordings(result?.guesses ?? []),
  Place: ({ person }) => person.place,
  'Total points': ({ person }) => person.points,
  'Needs help': ({ person: { needsHelp } }) => (needsHelp === null ? '' : needsHelp ? 'Yes' : 'No'),
  Why: ({ person }) =>
    person.needsHelp ? `${person.pairs ? 'Matched' : 'Solved'} ${shortfall(person)}` : '',
};

const PAIRS_COLUMNS: Columns = {
  Pairs: ({ puzzle }) => puzzle.pairs?.length,
  Matched: ({ result }) => result?.matched?.length,
  'Not matched': ({ puzzle: { pairs = [] }, result }) =>
    joinWordings(
      pairs.flatMap(({ word }, at) => (!result || result.matched?.includes(at) ? [] : word)),
    ),
  'Mix-ups': ({ result }) => result?.mixUps?.length,
  Confused: ({ puzzle, result }) =>
    joinWordings(confusionsOn([{ puzzle, results: result ? [result] : [] }]).map(confusedInCell)),
};

export function reportCsv(report: ShowReport): string {
  const show = [asText(reportTitle(report)), localTime(report.at)];
  const columns = { ...COLUMNS, ...(report.list && PAIRS_COLUMNS) };
  const rows = findingsOf(report).people.flatMap((person) =>
    person.tries.map((tried) => {
      const row = { ...tried, person };
      const cells = Object.values(columns).map((column) => column(row));
      return [...cells.map((cell) => (typeof cell === 'string' ? asText(cell) : cell)), ...show];
    }),
  );
  return toCsv([[...Object.keys(columns), 'Show', 'Date'], ...rows]);
}

export function downloadReport(report: ShowReport): void {
  const name = `${reportTitle(report)} report ${localTime(report.at).replace(':', '')}`;
  download(name, 'csv', new Blob([reportCsv(report)], { type: 'text/csv;charset=utf-8' }));
}

/** "2027-01-15 09:30", which a spreadsheet reads as a date in any country. */
export function localTime(at: number): string {
  return new Date(at).toLocaleString('sv-SE', { dateStyle: 'short', timeStyle: 'short' });
}
