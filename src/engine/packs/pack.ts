export interface PackPuzzle {
  readonly answer: string;
  readonly rebus: string;
  /** May be empty. */
  readonly category: string;
  readonly accepted: readonly string[];
}

export interface PackPrize {
  readonly name: string;
  readonly cents: number;
}

/** A named set of one's own puzzles, as it travels in a file or a link. */
export interface Pack {
  readonly name: string;
  readonly puzzles: readonly PackPuzzle[];
  readonly prizes: readonly PackPrize[];
}

export const LIMITS = {
  puzzles: 2000,
  prizes: 100,
  fileBytes: 2_000_000,
  /** What a link may unpack to. */
  linkBytes: 32_000,
  nameLength: 60,
  answerLength: 100,
  rebusLength: 400,
  categoryLength: 40,
  /** A square holds three short lines. */
  prizeLength: 30,
} as const;
