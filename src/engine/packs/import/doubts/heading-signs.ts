// Signs that a line names the list, or a part of it, and is not in it.
import { isSum } from '../../../rebus/sums';
import { tidy } from '../../files/unchecked-pack';
import { roleCalled } from '../headings';
import { withoutMarkup } from '../markup';
import { Row, filled } from '../rows';
import { ListedPuzzle, Listing, Sign, Trait, isOneWord, wordCount } from './listing';

const HEADING = { kind: 'heading' } as const;

const NUMBERED_PART =
  /^(?:(?:week|unit|lesson|chapter|list|part|section|module|round|level|grade|year|day|set|group|term|column) ?#?(?:\d|[A-F]\b(?! \p{Ll}))|(?:week|unit|lesson|chapter|list|part) (?:one|two|three|four|five|six)\b|week of\b|\d+(?:st|nd|rd|th)[ -]grade)/iu;
const NUMBERED_PART_ABROAD =
  /^(?:(?:unidad|unidade|unité|unità|lección|leçon|lektion|lezione|lição|cap[ií]tulo|chapitre|kapitel|semana|semaine|woche|урок|الدرس|الوحدة|שיעור|पाठ|bài) ?\p{N}|第.{1,3}(?:[课課章周週]|单元|單元))/iu;
const FORM_FIELD =
  /^(?:name|date|class|period|teacher|student|due|score|directions|instructions|note|tip|source|total|category|topic|title)\b ?:|^(?:grand |sub)?total\b\W*\d|^©|^\d+ (?:words|terms|idioms|phrases|cards)\b|^(?:Mrs?|Ms|Miss)\.? \S+['’]s?\b|^[\p{L} ]{0,30}(?:signature|name|date) ?_{3}|:$/iu;
/** Words about a list, wherever they stand. */
const ABOUT_A_LIST =
  /\b(?:vocab(?:ulary)?|glossary|worksheet|idioms|(?:word|spelling) (?:list|bank|wall)|answer key|(?:spelling|sight|bonus|challenge|review|key|new) (?:words|terms))\b/i;
/** The same, but only above the lines that they would name. */
const ABOUT_WHAT_FOLLOWS =
  /\b(?:list|spelling|sayings|proverbs|phrases|expressions|terms|puzzles|answers|quiz|trivia|game night)\b|^(?:[^\s,]+ ){1,3}words\b/i;
const SUMMARY = /^(?:average|mean|sum|count|m(?:ax|in)(?:imum)?):?$/i;
const COLUMN_NAME =
  /^(?:english|spanish|french|german|español|inglés|français|palabras?|mots?|wort|d[eé]finici[oó]n|définition|significado|name|item|number|no\.?|#|notes?|example|side \w|column ?\w)$/i;

const isUpperCase: Trait = ({ answer }) => /\p{Lu}{2}/u.test(answer) && !/[\p{Ll}!]/u.test(answer);
const isCapitalised: Trait = ({ answer }) => /^\P{L}*\p{Lu}/u.test(answer);
const isBold: Trait = ({ typed }) => /^(\*\*|__).*\1$/.test(typed);
const isTitleCase: Trait = ({ answer, words }) =>
  words > 1 && !/(?:^| )\p{Ll}{4}/u.test(answer) && / \p{Lu}\p{Ll}/u.test(answer);
const isPlural: Trait = ({ answer, words }) => words <= 4 && /[^su'’]s$/i.test(answer);
const isPhrase: Trait = ({ words }) => words > 1;
const isLetter: Trait = ({ answer }) => /^(\p{L})\1?$/iu.test(answer);
const hasDigits: Trait = ({ answer }) => /\p{L}.*\d/u.test(answer);
const standsAlone: Trait = ({ opensBlock, closesBlock }) => opensBlock && closesBlock;
const headsBlock: Trait = ({ opensBlock, closesBlock }) => opensBlock && !closesBlock;
const isShortName: Trait = (entry) => entry.words <= 2 && isCapitalised(entry);
const headsBlockAsName: Trait = (entry) => headsBlock(entry) && isShortName(entry);

/** "Week 3", "List B". */
export function namesAPart(text: string): boolean {
  return NUMBERED_PART.test(text.trim());
}

/** "Unidad 3 - La comida". */
export const isPartOfCourse: Sign = ({ answer }) =>
  namesAPart(answer) || NUMBERED_PART_ABROAD.test(answer) ? HEADING : null;

export const isHeading: Sign = (entry, listing) =>
  [saysSo, standsOut, recursAsHeading, isRunningHead, datesAList, headsIndented].some((shows) =>
    shows(entry, listing),
  )
    ? HEADING
    : null;

function saysSo(entry: ListedPuzzle, listing: Listing): boolean {
  const { answer, hint, row, opensBlock, place } = entry;
  const isPartedAtColon = listing.layout.separator === 'colon' && !row.marker;
  if (FORM_FIELD.test(isPartedAtColon && hint ? `${answer}: ${hint}` : answer))
    return !hint || isPartedAtColon;
  if (namesAPart(answer)) return true;
  // The headings of a second table, or of a table that was copied a cell to a line.
  const isHeadings = row.cells.filter(tidy).every(roleCalled);
  if (isHeadings && listing.header && (filled(row) > 1 || place === 0)) return true;
  const isFootOfTable =
    listing.header && filled(row) > 1 && !hint && place >= listing.entries.length - 3;
  if (isFootOfTable && SUMMARY.test(answer)) return true;
  if (row.marker || (listing.header && filled(row) > 1)) return false;
  if (entry.words > 1 && ABOUT_A_LIST.test(answer)) return true;
  const isAbove = opensBlock && place < listing.entries.length - 1 && !listing.header;
  return isAbove && (ABOUT_WHAT_FOLLOWS.test(answer) || ABOUT_A_LIST.test(answer));
}

/** It is set or written as few of the others are, and where a heading would be. */
function standsOut(entry: ListedPuzzle, listing: Listing): boolean {
  const isRare = (trait: Trait, most = 0.3): boolean =>
    trait(entry) && listing.amongOthers(entry, trait) <= most;
  if (entry.hint || entry.place === listing.entries.length - 1) return false;
  if (isRare(isBold) || (isRare(isUpperCase) && (entry.opensBlock || entry.answer.length > 4)))
    return true;
  if (listing.header || entry.row.marker || !entry.opensBlock) return false;
  const blocks = listing.count(headsBlock);
  if (isRare(standsAlone)) return true;
  if (blocks > 1 && listing.count(headsBlockAsName) === blocks) return headsBlock(entry);
  const isOnly = (trait: Trait, least: number): boolean =>
    trait(entry) && listing.amongOthers(entry, trait, least) === 0;
  return (
    isOnly(isCapitalised, entry.words === 1 || isTitleCase(entry) ? 2 : 5) ||
    isOnly(isPhrase, 5) ||
    (isOnly(isTitleCase, 3) && isTitleLike(entry, listing)) ||
    (isShortName(entry) && isOnly(isPlural, 4) && listing.amongOthers(entry, isOneWord) > 0.8)
  );
}

/** "Ocean Animals" and "Friday Fun", more than "The Wind in the Willows". */
function isTitleLike(entry: ListedPuzzle, listing: Listing): boolean {
  const isBare = entry.words <= 4 && !/ \p{Ll}|^The |,/u.test(entry.answer);
  return isBare && (isPlural(entry) || listing.entries.length > 4);
}

/** The list opens with a line of a rare form, which comes again: "A", "B" or "Monday", "Tuesday". */
function recursAsHeading(entry: ListedPuzzle, listing: Listing): boolean {
  const [first] = listing.entries;
  const isOfForm = (form: Trait): boolean =>
    form(first) && form(entry) && listing.count(form) > 1 && listing.share(form) < 0.5;
  const isOfWords = listing.share(isOneWord) === 1 && !listing.header && !entry.hint;
  return isOfForm(isLetter) || (isOfWords && isOfForm(isCapitalised));
}

/** A page's head or a button's name, which comes with every few lines that were copied. */
function isRunningHead({ answer, hint }: ListedPuzzle, listing: Listing): boolean {
  return !hint && !listing.header && listing.timesGiven(answer) > 2;
}

/** "Room 12" and "October 5", above lines that have no digits. */
function datesAList({ place, row, hint }: ListedPuzzle, listing: Listing): boolean {
  const count = listing.count(hasDigits);
  const areOnTop = count <= 3 && listing.entries.slice(0, count).every(hasDigits);
  const isPlain = !row.marker && !hint && !listing.header;
  return isPlain && place < count && areOnTop && listing.entries.length > count + 3;
}

export function indentOf({ row }: ListedPuzzle): number {
  return row.marker?.search(/\S/) ?? 0;
}

/** An outline's item with several items under it. */
function headsIndented(entry: ListedPuzzle, { entries }: Listing): boolean {
  const next = entries.slice(entry.place + 1, entry.place + 3);
  const isUnder = (other: ListedPuzzle): boolean =>
    indentOf(other) > indentOf(entry) + 1 && other.words < 4;
  return next.length === 2 && next.every(isUnder);
}

/** A table's first row, when its headings are none that are known. */
export const isUnknownHeader: Sign = (entry, listing) => {
  const { entries, header, chosen } = listing;
  const isTop =
    entry.place < 10 && entries.slice(0, entry.place).every(({ row }) => filled(row) < 2);
  if (header || chosen.header === 0 || entry.row.marker || filled(entry.row) < 2 || !isTop)
    return null;
  const below = entries.slice(entry.place + 1, entry.place + 30).map(({ row }) => row);
  const cells = entry.row.cells.map((cell) => tidy(withoutMarkup(cell)));
  if (below.length < 2 || isSum(entry.answer) || cells.some((cell) => wordCount(cell) > 3))
    return null;
  const differs = cells.map((cell, at) => differsFromColumn(cell, columnOf(below, at)));
  const isNamed = (cell: string, at: number): boolean =>
    (COLUMN_NAME.test(cell) || !!roleCalled(cell)) && !columnOf(below, at).includes(cell);
  const isOverFigures = (cell: string, at: number): boolean =>
    /\p{L}/u.test(cell) && /^\P{L}+$/u.test(columnOf(below, at).join(''));
  return cells.some(isNamed) || cells.some(isOverFigures) || differs.filter(Boolean).length > 1
    ? HEADING
    : null;
};

function columnOf(rows: readonly Row[], at: number): string[] {
  return rows.map(({ cells }) => tidy(cells[at] ?? '')).filter(Boolean);
}

function differsFromColumn(cell: string, column: readonly string[]): boolean {
  const most = (pattern: RegExp): boolean =>
    column.filter((other) => pattern.test(other)).length > 0.7 * column.length;
  return (
    (/^\p{Lu}/u.test(cell) && most(/^\p{Ll}/u)) ||
    (/^\P{Ll}{4,}$/u.test(cell) && most(/\p{Ll}/u)) ||
    (wordCount(cell) === 1 && most(/ \S+ /))
  );
}
