import { ROLES, Role } from './choices';
import { foreignRoleIn, languageIn } from './foreign-headings';
import { Row, filled } from './rows';
import { tidy } from '../files/unchecked-pack';

const names = (list: string): string[] => list.split(/\s+/).map(headingIn);

/** What each column may be called, the surest name first. Plurals count too. */
const HEADINGS: Readonly<Partial<Record<Role, readonly string[]>>> = {
  answer: names(`correctanswer answer phrase solution puzzle saying idiom word term vocabularyword
    spellingword vocabulary expression proverb title front sentence text`),
  rebus: names('rebus rebuses notation rebusnotation'),
  category: names('category categories topic theme subject'),
  hint: names(
    'hint meaning definition clue question questiontext description translation back whatitmeans explanation',
  ),
  accepted: names('accepted acceptedanswer alsoaccept otherwording alternative alternate'),
  prize: names('prize prizename reward gift'),
  value: names('value prizevalue price worth amount'),
  pack: names('pack packname'),
};
/** So many of the answer's names are headings even where they could be phrases. */
const SURE_NAMES = 3;
const TITLE_ROWS = 5;

const OPTION = /^(?:(?:answer|option|choice|answeroption)(?:[1-8]|[a-h])|[a-h])$/;
const RIGHT_OPTION = /^(?:correct|right|answerkey$|key$)/;

/** Without a remark in brackets or after a dash: "Question - max 120 characters". */
function headingIn(cell: string): string {
  return cell
    .toLowerCase()
    .replace(/(?<=\p{L}) ?#/u, 'number')
    .replace(/\([^()]*\)| [-–] [^]*|[^\p{L}\d]/gu, '')
    .replace(/s$/, '');
}

/** "Key term" and "Student-friendly definition" are named by their last word. */
function lastWordIn(cell: string): string {
  const words = tidy(cell).split(' ');
  return words.length <= 3 ? headingIn(words[words.length - 1]) : '';
}

/** A quiz's columns of possible answers, from the left. */
export function optionColumns(header?: Row): number[] {
  const found = header?.cells.flatMap((cell, at) => (OPTION.test(headingIn(cell)) ? at : []));
  return found && found.length > 1 ? found : [];
}

function isUsed(role?: Role): boolean {
  return !!role && role !== 'ignore';
}

/** Who filled a row in, and when, is no part of its puzzle. */
export function isAboutAPerson(heading = ''): boolean {
  return /^(?:(?:your|first|last|full|student)name|student|pupil|email(?:addres)?|timestamp)$/.test(
    headingIn(heading),
  );
}

export function rolesByHeading(header: Row): Role[] {
  const roles = header.cells.map((): Role => 'ignore');
  const assign = (headings: readonly string[], wanted: readonly Role[]): void => {
    for (const role of wanted.filter((one) => !roles.includes(one))) {
      const free = headings.map((heading, at) => (roles[at] === 'ignore' ? heading : ''));
      const name = HEADINGS[role]?.find((one) => free.includes(one));
      if (name) roles[free.indexOf(name)] = role;
    }
  };
  const headings = header.cells.map(headingIn);
  const right = headings.findIndex((heading) => RIGHT_OPTION.test(heading));
  if (right >= 0 && optionColumns(header).length) roles[right] = 'answer';
  assign(headings, ROLES);
  // Only beside another heading, or "Keep your word" would be one.
  const lastWords = header.cells.map(lastWordIn);
  if (new Set([...roles, ...lastWords.map(roleCalled)].filter(isUsed)).size > 1)
    assign(lastWords, ['answer', 'hint']);
  return headsTwoSides(header) ? withForeignHeadings(header, roles) : roles;
}

/** What each heading says of its column, in any language: a role or a language. */
function namesIn({ cells }: Row): string[] {
  return cells.flatMap((cell) => languageIn(cell) ?? roleCalled(cell) ?? foreignRoleIn(cell) ?? []);
}

/** "Palabra, Significado" and "Spanish, English" do. "Palabra, word" is a word and its meaning. */
function headsTwoSides(row: Row): boolean {
  return new Set(namesIn(row)).size > 1;
}

/** Of the columns that are headed by a language, the first holds the words. */
function withForeignHeadings({ cells }: Row, known: readonly Role[]): Role[] {
  const roles = [...known];
  const give = (role: Role, isHeaded: (cell: string) => unknown): void => {
    const column = cells.findIndex((cell, at) => roles[at] === 'ignore' && isHeaded(cell));
    if (column >= 0 && !roles.includes(role)) roles[column] = role;
  };
  for (const role of ROLES) give(role, (cell) => foreignRoleIn(cell) === role);
  give('answer', languageIn);
  give('hint', languageIn);
  return roles;
}

/** The other columns headed as the answers are, where a table is set twice across a page. */
export function twinColumns(header: Row | undefined, column: number): number[] {
  const headings = header?.cells.map((cell) => headingIn(cell).replace(/\d+$/, '')) ?? [];
  return headings.flatMap((one, at) => (at !== column && one === headings[column] ? at : []));
}

/** 0 for a row that is no header. More known columns, then a surer name, score higher. */
export function headerScore(rows: readonly Row[], index: number): number {
  const { cells, marker } = rows[index];
  if (marker) return 0;
  const roles = rolesByHeading(rows[index]);
  const known = roles.filter((role) => role !== 'ignore').length;
  if (!roles.includes('answer'))
    return Math.max(0, known - (optionColumns(rows[index]).length ? 0 : 1));
  const rank = Math.max(
    0,
    HEADINGS.answer?.indexOf(headingIn(cells[roles.indexOf('answer')])) ?? 0,
  );
  const score = known + 1 / (rank + 2) + Math.min(cells.length, 2) / 1000;
  if (known > 1) return score;
  if (index > TITLE_ROWS || isOneMorePair(rows, index)) return 0;
  if (filled(rows[index]) === 1) return headsAList(rows, index, rank < SURE_NAMES) ? score : 0;
  const underTitles = rows.slice(0, index).every((row) => filled(row) < filled(rows[index]));
  // "Break the ice, Idioms" is a puzzle and its category, and "Words, words, words" is a phrase.
  const afterAPhrase = cells
    .slice(0, roles.indexOf('answer'))
    .some(
      (cell) =>
        !/^\P{L}*(?:no|num|number|id|item|week|day|date|unit|lesson|list|level)?\P{L}*$/iu.test(
          cell,
        ),
    );
  return rank < SURE_NAMES || (underTitles && !afterAPhrase && isSplit(rows[index])) ? score : 0;
}

/** "La respuesta, answer", in a list of words and their meanings. */
function isOneMorePair(rows: readonly Row[], index: number): boolean {
  if (filled(rows[index]) !== 2) return false;
  const isTranslated = namesIn(rows[index]).length === 2 && rows[index].cells.some(foreignRoleIn);
  return isTranslated || (index > 1 && rows.slice(0, index).every((row) => filled(row) === 2));
}

/** "Phrase" among Noun, Verb and Sentence is one more word of the list. */
function headsAList(rows: readonly Row[], index: number, sure: boolean): boolean {
  if (index === 0 && sure) return true;
  if (index > 0 && !sure) return false;
  const [heading, ...below] = rows.slice(index).map(({ cells }) => tidy(cells.join(' ')));
  const shape = (text: string): string =>
    [/ /, /^\p{Lu}/u, /\p{Ll}/u].map((trait) => trait.test(text)).join();
  const alike = below.filter((text) => shape(text) === shape(heading));
  return /^\p{Lu}.*[sS]$|:$/u.test(heading) || alike.length <= below.length / 2;
}

/** What a column would hold under this heading. */
export function roleCalled(text: string): Role | undefined {
  return ROLES.find((role) => HEADINGS[role]?.includes(headingIn(text)));
}

/** Whether commas or semicolons part a row's cells. In a phrase a space follows them, or they mark thousands. */
export function isSplit({ cells }: Row): boolean {
  return cells.some(
    (cell, index) => index > 0 && (cell.includes('[') || !/^(?:\s|\d{3}\b)/.test(cell)),
  );
}
