import { isFigures } from '../../../rebus/sums';
import { ReadPuzzle as Puzzle, tidy } from '../../files/unchecked-pack';
import { ImportChoices, ColumnLayout } from '../choices';
import { Row, isGapBetween } from '../rows';
import {
  commaMayBelong,
  isOneChoice,
  pointsElsewhere,
  sharesItsRow,
  sidesAreSwapped,
} from './column-signs';
import { Doubt, Finding } from './doubt';
import { garbledAmong } from './garbled-letters';
import { isHeading, isPartOfCourse, isUnknownHeader } from './heading-signs';
import { ListedPuzzle, Listing, Sign, wordCount } from './listing';
import { explainsNeighbour, isSentence, lacksNeighboursShape } from './neighbour-signs';
import { isNoPhrase } from './odd-signs';
import { holdsSeparator, holdsSeveral } from './separator-signs';

export interface Circumstances {
  /** These two are absent for JSON, which says what each of its parts is. */
  readonly rowOf?: ReadonlyMap<Puzzle, Row>;
  readonly layout?: ColumnLayout;
  readonly header?: Row;
  readonly chosen: Partial<ImportChoices>;
  readonly lettersAreGuessed: boolean;
  /** The words or their meanings are not in English. */
  readonly isForeign: boolean;
}

/** Past any repair, and slow to search. */
const TOO_LONG = /^[^]{10000}|(?<!\S)\S{500}/;

/** A line gets the first that it shows, so those that say more, or offer more, come first. */
const SIGNS: readonly Sign[] = [
  isUnknownHeader,
  pointsElsewhere,
  isOneChoice,
  sharesItsRow,
  holdsSeveral,
  isHeading,
  sidesAreSwapped,
  explainsNeighbour,
  holdsSeparator,
  commaMayBelong,
  isNoPhrase,
  isSentence,
  lacksNeighboursShape,
];

/** The others know only English phrases, and would doubt most translations and sums. */
const SIGNS_IN_ANY_PAIR: readonly Sign[] = [isUnknownHeader, pointsElsewhere, isPartOfCourse];

/** Checks the result of a reading, whatever the list's shape: which puzzles look wrong? */
export function findDoubts(
  puzzles: readonly Puzzle[],
  { rowOf, layout, header, chosen, lettersAreGuessed, isForeign }: Circumstances,
): Map<Puzzle, Doubt> {
  const garbled = garbledAmong(puzzles, lettersAreGuessed, rowOf);
  const listing =
    rowOf && layout && new Listing(entriesOf([...rowOf], layout), layout, header, chosen);
  const doubts = new Map<Puzzle, Doubt>();
  puzzles.forEach((puzzle, place) => {
    const finding: Finding | null | undefined = garbled.has(puzzle)
      ? { kind: 'letters' }
      : listing && firstSign(listing.entries[place], listing, isForeign);
    if (!finding) return;
    const { line, answer, hint } = puzzle;
    const cells = rowOf?.get(puzzle)?.cells ?? [answer];
    const text = tidy(cells.filter(tidy).join(layout?.separator === 'comma' ? ',' : ' · '));
    const key = `${line} ${finding.kind} ${answer}`;
    doubts.set(puzzle, { ...finding, key, line, text, kept: { answer, hint } });
  });
  return doubts;
}

function firstSign(entry: ListedPuzzle, listing: Listing, isForeign: boolean): Finding | null {
  // Whoever wrote a rebus meant its answer. With no words, or far too many, it is a plain problem.
  if (entry.rebus || entry.undrawn || entry.words === 0 || TOO_LONG.test(entry.typed)) return null;
  const isPair = entry.hint && (isForeign || isFigures(entry.answer));
  return (isPair ? SIGNS_IN_ANY_PAIR : SIGNS).reduce<Finding | null>(
    (found, sign) => found ?? sign(entry, listing),
    null,
  );
}

function entriesOf(
  read: readonly (readonly [Puzzle, Row])[],
  { columns }: ColumnLayout,
): ListedPuzzle[] {
  return read.map(([puzzle, row], place) => ({
    ...puzzle,
    place,
    row,
    typed: row.cells[columns.indexOf('answer')]?.trim() ?? '',
    words: wordCount(puzzle.answer),
    opensBlock: place === 0 || isGapBetween(read[place - 1][1], row),
    closesBlock: place === read.length - 1 || isGapBetween(row, read[place + 1][1]),
  }));
}
