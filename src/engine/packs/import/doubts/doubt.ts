import { PackPuzzle } from '../../pack';

/** Why a line is in doubt, for each kind of doubt. One decision can settle all of a kind. */
export const REASONS = {
  letters: 'Some letters look wrong, so the file may be in another encoding.',
  pointer: 'The answer may only point at another column, or be one choice of several.',
  swapped: 'The answer looks like a question or a meaning, and the hint like its answer.',
  several: 'It may hold several puzzles.',
  joined: 'The answer still holds a separator, so part of it may be a meaning or a note.',
  comma: 'It has more commas than the other rows, so the answer may go on past the first.',
  heading: 'It looks like a title, a heading, a total or a signature.',
  meaning: 'It may be the meaning or the question of the line next to it.',
  sentence: 'It is a sentence among shorter answers.',
  odd: 'It looks like a stray number, a date or an address, or has symbols that no phrase has.',
  unlike: 'It is not set out like its neighbours: a bullet, a number or a meaning differs.',
} as const;
export type DoubtKind = keyof typeof REASONS;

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
