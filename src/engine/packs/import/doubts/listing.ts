import { ReadPuzzle } from '../../files/unchecked-pack';
import { ImportChoices, ColumnLayout } from '../choices';
import { Row } from '../rows';
import { Finding } from './doubt';

/** A puzzle as it was read, in its place in the list. */
export interface ListedPuzzle extends ReadPuzzle {
  readonly place: number;
  readonly row: Row;
  /** The answer's cell, with its markup and spacing. */
  readonly typed: string;
  readonly words: number;
  /** First in the list, or first after a blank line. */
  readonly opensBlock: boolean;
  readonly closesBlock: boolean;
}

export type Trait = (entry: ListedPuzzle) => boolean;

/** One way in which a puzzle can look wrong. */
export type Sign = (entry: ListedPuzzle, listing: Listing) => Finding | null;

/** All the entries, so that one can be held against its neighbours. */
export class Listing {
  private readonly counts = new Map<Trait, number>();
  private readonly times = new Map<string, number>();

  constructor(
    readonly entries: readonly ListedPuzzle[],
    readonly layout: ColumnLayout,
    readonly header: Row | undefined,
    /** What the person has chosen is not doubted again. */
    readonly chosen: Partial<ImportChoices>,
  ) {
    for (const { answer } of entries) this.times.set(answer, this.timesGiven(answer) + 1);
  }

  timesGiven(answer: string): number {
    return this.times.get(answer) ?? 0;
  }

  /** Counts are kept by trait, so give a function that is defined once. */
  count(trait: Trait): number {
    const count = this.counts.get(trait) ?? this.entries.filter(trait).length;
    this.counts.set(trait, count);
    return count;
  }

  share(trait: Trait): number {
    return this.count(trait) / this.entries.length;
  }

  /** The share of the other entries with a trait. NaN, which fails any test, with under `least`. */
  amongOthers(entry: ListedPuzzle, trait: Trait, least = 2): number {
    const others = this.entries.length - 1;
    return others < least ? NaN : (this.count(trait) - Number(trait(entry))) / others;
  }
}

export function wordCount(text = ''): number {
  return text.match(/[\p{L}\d]\S*/gu)?.length ?? 0;
}

export const isOneWord: Trait = ({ words }) => words === 1;
export const isQuestion: Trait = ({ answer }) => answer.endsWith('?');
