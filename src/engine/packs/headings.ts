import { Role } from './choices';
import { Row } from './rows';
import { tidy } from './unchecked-pack';

/** What each column may be called, the surest name first. Plurals count too. */
const HEADINGS: Readonly<Partial<Record<Role, readonly string[]>>> = {
  answer: [
    ...[
      'answer',
      'phrase',
      'solution',
      'puzzle',
      'saying',
      'idiom',
      'correctanswer',
      'word',
      'term',
    ],
    ...[
      'vocabularyword',
      'spellingword',
      'vocabulary',
      'expression',
      'title',
      'front',
      'sentence',
      'text',
    ],
  ],
  rebus: ['rebus', 'rebuse', 'notation', 'rebusnotation'],
  category: ['category', 'categorie', 'topic', 'theme', 'subject'],
  hint: [
    'hint',
    'meaning',
    'definition',
    'clue',
    'question',
    'questiontext',
    'description',
    'translation',
    'back',
  ],
  accepted: [
    'accepted',
    'acceptedanswer',
    'alsoaccept',
    'otherwording',
    'alternative',
    'alternate',
  ],
  prize: ['prize', 'prizename', 'reward', 'gift'],
  value: ['value', 'prizevalue', 'price', 'worth', 'amount'],
  pack: ['pack', 'packname'],
};
/** So many of the answer's names are headings even where they could be phrases. */
const SURE_NAMES = 2;
const TITLE_ROWS = 5;

function headingIn(cell: string): string {
  return cell
    .toLowerCase()
    .replace(/\([^()]*\)|[^\p{L}\d]/gu, '')
    .replace(/s$/, '');
}

export function rolesByHeading({ cells }: Row): Role[] {
  const headings = cells.map(headingIn);
  const roles = cells.map((): Role => 'ignore');
  for (const [role, names] of Object.entries(HEADINGS)) {
    const name = names.map(headingIn).find((one) => headings.includes(one));
    if (name) roles[headings.indexOf(name)] = role as Role;
  }
  return roles;
}

/** 0 for a row that is no header. More known columns, then a surer name, score higher. */
export function headerScore(rows: readonly Row[], index: number): number {
  const { cells } = rows[index];
  const roles = rolesByHeading(rows[index]);
  const known = roles.filter((role) => role !== 'ignore').length;
  if (!roles.includes('answer')) return Math.max(0, known - 1);
  const rank = HEADINGS.answer?.indexOf(headingIn(cells[roles.indexOf('answer')])) ?? 0;
  const score = known + 1 / (rank + 2) + Math.min(cells.length, 2) / 1000;
  if (known > 1) return score;
  if (index > TITLE_ROWS) return 0;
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

/** "Phrase" among Noun, Verb and Sentence is one more word of the list. */
function headsAList(rows: readonly Row[], index: number, sure: boolean): boolean {
  if (index === 0 && sure) return true;
  if (index > 0 && !sure) return false;
  const [heading, ...below] = rows.slice(index).map(({ cells }) => tidy(cells.join(' ')));
  const shape = (text: string): string =>
    [/ /, /^\p{Lu}/u, /\p{Ll}/u].map((trait) => trait.test(text)).join();
  const alike = below.filter((text) => shape(text) === shape(heading));
  return /[s:]$/i.test(heading) || alike.length <= below.length / 2;
}

export function isHeadingWord(text: string): boolean {
  return HEADINGS.answer?.includes(headingIn(text)) ?? false;
}

export function filled({ cells }: Row): number {
  return cells.filter(tidy).length;
}

/** Whether commas or semicolons part a row's cells. In a phrase a space follows them, or they mark thousands. */
export function isSplit({ cells }: Row): boolean {
  return cells.some(
    (cell, index) => index > 0 && (cell.includes('[') || !/^(?:\s|\d{3}\b)/.test(cell)),
  );
}
