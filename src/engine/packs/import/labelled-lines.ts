import { Skipped, tidy } from '../files/unchecked-pack';
import { Role } from './choices';
import { roleCalled } from './headings';
import { withoutMarkup } from './markup';
import { optionsPointedAt } from './quiz-options';
import { Row } from './rows';

export const LABELLED_COLUMNS: readonly Role[] = ['answer', 'hint', 'category'];

const LABEL = /^([\p{L} ]{1,20}?) ?\d*: ?(.+)$/u;
const SHORT_LABELS: ReadonlyMap<string, Role> = new Map([
  ['q', 'hint'],
  ['a', 'answer'],
  ['ans', 'answer'],
  ['def', 'hint'],
]);
/** Labels of lines that say more about a puzzle, and have no place in it. */
export const ASIDE =
  /^(?:example|sentence|usage|origin|synonym|antonym|part of speech|explanation)/i;
const OPTION_MARKER = /^\W*[a-h][.)]/i;

interface Line {
  readonly row: Row;
  /** What its label says it is. */
  readonly role?: Role;
  readonly text: string;
}

/** Whether the same label, such as "Meaning:" or "A:", comes again and again. */
export function isLabelled(rows: readonly Row[]): boolean {
  const lines = rows.filter(({ cells }) => !cells[0].includes('\t')).map(readLine);
  return (['answer', 'hint'] as const).some(
    (role) => lines.filter((line) => line.role === role).length >= Math.max(2, rows.length / 8),
  );
}

/** Gathers each puzzle's lines into one row, which is numbered as the line with the answer. */
export function gatherLabelled(rows: readonly Row[]): { rows: Row[]; skipped: Skipped[] } {
  const lines = rows.map(readLine);
  const labelled = lines.filter(({ role }) => role);
  const answers = labelled.filter(({ role }) => role === 'answer');
  // An answer follows its question, and a word comes before its meaning.
  const answerEnds =
    answers.length > 0 &&
    (labelled[0].role === 'hint' || !labelled.some(({ role }) => role === 'hint'));
  const groups: Line[][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    if (group && belongs(line, group, answerEnds)) group.push(line);
    else groups.push([line]);
  }
  const skipped: Skipped[] = [];
  const gathered = groups.map((group): Row => {
    const find = (role: Role): Line | undefined => group.find((line) => line.role === role);
    const opening = group[0].role ? undefined : group[0];
    const answer = find('answer') ?? opening;
    const hint = find('hint') ?? (answer === opening ? undefined : opening);
    const { row } = answer ?? group[0];
    for (const { row: part } of group.filter((line) => line.row !== row))
      skipped.push({ line: part.line, code: 'part-of-row', row: row.line });
    if (group.length === 1 && opening) return row;
    const cells = [answerIn(group, answer?.text ?? ''), hint?.text, find('category')?.text];
    return { ...row, marker: group[0].row.marker, cells: cells.map((cell) => cell ?? '') };
  });
  return { rows: gathered, skipped };
}

function belongs(line: Line, group: readonly Line[], answerEnds: boolean): boolean {
  const has = (role: Role): boolean => group.some((other) => other.role === role);
  if (!line.role) return answerEnds && !has('answer') && isOption(line);
  if (line.role === 'ignore') return true;
  if (has(line.role)) return false;
  if (line.role === 'answer') return answerEnds;
  return line.role === 'category' || !answerEnds;
}

/** "B" and "B) Honey bee" both mean the second option. */
function answerIn(group: readonly Line[], typed: string): string {
  const options = group.filter(isOption).map(({ text }) => text.replace(OPTION_MARKER, '').trim());
  return optionsPointedAt(typed.replace(/(?<=^\w[.)]) .*/, ''), options).at(0) ?? typed;
}

function isOption({ row, role, text }: Line): boolean {
  return !role && OPTION_MARKER.test(row.marker ?? text);
}

function readLine(row: Row): Line {
  const whole = tidy(withoutMarkup(row.cells[0])).replace(/^#+ /, '');
  const [, label = '', text] = LABEL.exec(whole) ?? [];
  const role = ASIDE.test(label)
    ? 'ignore'
    : (SHORT_LABELS.get(label.toLowerCase()) ?? roleCalled(label));
  return role && [...LABELLED_COLUMNS, 'ignore'].includes(role)
    ? { row, role, text }
    : { row, text: whole };
}
