// Signs that the wrong cell, or too little of the row, was taken for the answer.
import { range } from '../../../numbers';
import { tidy } from '../../files/unchecked-pack';
import { SEPARATORS } from '../choices';
import { optionColumns, roleCalled, rolesByHeading, twinColumns } from '../headings';
import { cellsIn, optionsPointedAt } from '../quiz-options';
import { LIST_MARKER, Row, filled } from '../rows';
import { hasSeparator, parted } from './parting';
import { Finding, Mended } from './doubt';
import { namesAPart } from './heading-signs';
import { ListedPuzzle, Listing, Sign, Trait, isOneWord, isQuestion, wordCount } from './listing';

const POINTER = /^(?:[1-8]|[A-H])(?:, ?[1-8A-H])*$/i;

const isPointer: Trait = ({ answer }) => POINTER.test(answer);
const asks: Trait = ({ hint }) => !!hint?.endsWith('?');

function cellsOf(row: Row): string[] {
  return cellsIn(row, range(row.cells.length));
}

/** Whether a heading, or the person, says where the answers are. */
function answersAreNamed({ header, chosen }: Listing): boolean {
  return !!chosen.columns || (!!header && rolesByHeading(header).includes('answer'));
}

export const pointsElsewhere: Sign = (entry, listing) => {
  const { answer, hint, row } = entry;
  const { columns } = listing.layout;
  const cells = cellsOf(row);
  const headed = optionColumns(listing.header);
  const afterQuestion = cells.slice(columns.indexOf('hint') + 1);
  const options = headed.length
    ? cellsIn(row, headed)
    : afterQuestion.filter((cell) => /\p{L}/u.test(cell) && !POINTER.test(cell));
  const doubt = (pointer = ''): Finding => {
    const [option] = optionsPointedAt(pointer, options);
    return { kind: 'pointer', ...(option && { repairs: { option: [{ answer: option, hint }] } }) };
  };
  if (!answersAreNamed(listing)) {
    const isQuiz = headed.length > 0 || (listing.share(asks) > 0.5 && options.length > 1);
    if (isQuiz) return doubt(afterQuestion.filter((cell) => POINTER.test(cell)).at(-1));
  }
  // An option that has been read is the answer, even if it is a number.
  if (!isPointer(entry) || answer !== tidy(entry.typed)) return null;
  const [option] = optionsPointedAt(answer, options);
  if (headed.length && options.includes(answer))
    return option && option !== answer && listing.share(isPointer) === 1 ? doubt(answer) : null;
  const allPoint = listing.share(isPointer) === 1 && (options.length > 1 || /\D/.test(answer));
  return headed.length || allPoint ? doubt(answer) : null;
};

const isLettered: Trait = ({ row, answer }) =>
  /^\W*[a-h][.)]/i.test(row.marker ?? answer) && !/^[A-H]\. /.test(answer);

/** The lettered choices under a quiz's question, of which only one is right. */
export const isOneChoice: Sign = (entry, listing) => {
  const isQuiz = listing.count(isLettered) > 1 && listing.count(isQuestion) > 0;
  if (!isQuiz || listing.share(isLettered) === 1) return null;
  return isLettered(entry) ? { kind: 'pointer' } : isQuestion(entry) ? { kind: 'sentence' } : null;
};

const isMarkedTwice: Trait = ({ row }) =>
  row.cells.slice(1).some((cell) => LIST_MARKER.test(cell) && /\p{L}/u.test(cell));
const isGridRow: Trait = ({ row }) => {
  const cells = cellsOf(row).filter((cell) => /\p{L}/u.test(cell));
  return cells.length > 2 && cells.every((cell) => wordCount(cell) <= 2);
};

/** A list set in columns, a grid of words, or a whole set of cards on one line. */
export const sharesItsRow: Sign = (entry, listing) => {
  const split = listing.chosen.columns ? [] : puzzlesAcross(entry, listing);
  const first = split.slice(0, 1);
  return split.length > 1 ? { kind: 'several', repairs: { split, first } } : null;
};

function puzzlesAcross(entry: ListedPuzzle, listing: Listing): Mended[] {
  const { header, layout, entries } = listing;
  const { cells } = entry.row;
  const [answers, hints] = [layout.columns.indexOf('answer'), layout.columns.indexOf('hint')];
  if (header && hints < 0 && entry.place === 0 && roleCalled(entry.answer) === 'hint') {
    // The table is set sideways: its answers run along the header.
    const meanings = cellsOf(entry.row);
    return cellsOf(header).flatMap((answer, at) =>
      answer && at > answers ? { answer, hint: meanings[at] } : [],
    );
  }
  if (answersAreNamed(listing)) {
    return [answers, ...twinColumns(header, answers)]
      .map((at) => cellsIn(entry.row, [at, hints < 0 ? -1 : at + hints - answers]))
      .flatMap(([answer, hint]) => (answer ? { answer, ...(hint && { hint }) } : []));
  }
  const cards = cells.join('\t').split(';').filter(tidy);
  if (entries.length === 1 && cards.length > 1) return cards.map((card) => parted(card));
  const worded = cells.filter((cell) => /\p{L}/u.test(cell));
  const isAcross =
    (isMarkedTwice(entry) && listing.share(isMarkedTwice) >= 0.5) ||
    (entries.length === 1 && (worded.length > 2 || worded.every(hasSeparator))) ||
    (entry.place > 0 &&
      entries[0].row.cells.filter(tidy).every(namesAPart) &&
      filled(entries[0].row) > 1) ||
    (listing.share(isGridRow) > 0.5 && !layout.columns.includes('category'));
  return isAcross ? worded.map((cell) => parted(cell)) : [];
}

const isLongerThanHint: Trait = ({ words, hint }) =>
  !!hint && words >= 4 && words >= 2 * wordCount(hint);
const hasBlank: Trait = ({ answer, hint }) => !!hint && /_{2}/.test(answer);

export const sidesAreSwapped: Sign = (entry, listing) => {
  const { answer, hint } = entry;
  if (!hint || answersAreNamed(listing)) return null;
  return listing.share(isLongerThanHint) > 0.6 || hasBlank(entry)
    ? { kind: 'swapped', repairs: { swap: [{ answer: hint, hint: answer }] } }
    : null;
};

/** "No pain, no gain, you must work" has a comma too many, in its answer or in its meaning. */
export const commaMayBelong: Sign = (entry, listing) => {
  const { separator, columns } = listing.layout;
  const { cells } = entry.row;
  const isLastTwo = columns.slice(-2).join() === 'answer,hint';
  if (!isLastTwo || !['comma', 'semicolon'].includes(separator)) return null;
  const rest = cells.slice(columns.length - 2).filter(tidy);
  const isTermAmongWords = entry.words <= 2 && listing.share(isOneWord) >= 0.6;
  if (rest.length < 3 || isTermAmongWords) return null;
  const answer = tidy(rest.slice(0, -1).join(String(SEPARATORS[separator])));
  return { kind: 'comma', repairs: { last: [{ answer, hint: tidy(rest[rest.length - 1]) }] } };
};
