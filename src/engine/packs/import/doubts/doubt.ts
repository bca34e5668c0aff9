import { PackPuzzle } from '../../pack';

/** Why a line may be in doubt. One decision can settle all of a kind. */
export const DOUBT_KINDS = [
  'letters',
  'pointer',
  'swapped',
  'several',
  'joined',
  'comma',
  'heading',
  'meaning',
  'sentence',
  'odd',
  'unlike',
] as const;
export type DoubtKind = (typeof DOUBT_KINDS)[number];

export const REPAIRS = ['split', 'first', 'last', 'swap', 'option', 'hint', 'clean'] as const;
export type Repair = (typeof REPAIRS)[number];

export const DECISIONS = [...REPAIRS, 'keep', 'leave'] as const;
export type Decision = (typeof DECISIONS)[number];

/** By a doubt's key or, for every doubt of a kind, by that kind. */
export type Decisions = Readonly<Partial<Record<string, Decision>>>;

/** What a repair makes of a line. */
export type Mended = Pick<PackPuzzle, 'answer' | 'hint'>;

export interface Finding {
  readonly kind: DoubtKind;
  /** The likeliest first. */
  readonly repairs?: Readonly<Partial<Record<Repair, readonly Mended[]>>>;
  /** For the repair `hint`: the place, among the puzzles, of the one that would get the hint. */
  readonly hintFor?: number;
}

export interface Doubt extends Finding {
  /** Names the line by its words too, so that a decision never passes to other text. */
  readonly key: string;
  readonly line: number;
  /** The line's cells, as they were read. */
  readonly text: string;
  /** The puzzle that it makes if it is kept. */
  readonly kept: Mended;
  readonly decision?: Decision;
}

export function decisionsFor({ repairs = {} }: Finding): Decision[] {
  return [...(Object.keys(repairs) as Repair[]), 'keep', 'leave'];
}
