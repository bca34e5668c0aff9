// What the staff are told once a crowd's show has ended. No player is sent any of it.
export interface ShowReport {
  /** The show's. A show that is played on has a longer report with the same id. */
  readonly id: string;
  /** When the show began, in milliseconds since 1970. */
  readonly at: number;
  /** May be empty. */
  readonly title: string;
  readonly answering: 'typing' | 'choosing';
  /** In the order of play. */
  readonly puzzles: readonly ReportedPuzzle[];
  /** The best first. */
  readonly people: readonly ReportedPerson[];
  /** By team. Empty if people played for themselves. */
  readonly teams: readonly { name: string; points: number; place: number }[];
}

export interface ReportedPuzzle {
  readonly round: 'reveal' | 'race' | 'final' | 'tie-break';
  readonly answer: string;
  readonly category: string;
  /** On its wall. */
  readonly squares: number;
  /** The staff ended it early, so not solving it says little. */
  readonly cutShort: boolean;
}

export interface ReportedPerson {
  /** As they typed it, or as the staff changed it. */
  readonly name: string;
  readonly madeUpName?: string;
  readonly team?: number;
  readonly points: number;
  /** From 1. Equal scores share one. */
  readonly place: number;
  /** By puzzle. Null if they had not yet joined, or were away and made no move. */
  readonly results: readonly (ReportedResult | null)[];
}

export interface ReportedResult {
  /** Below zero for a stake that was lost. */
  readonly points: number;
  /** After how many seconds, with how many squares open, and in which words. */
  readonly solved: { seconds: number; open: number; text: string } | null;
  /** What else they typed or chose, in order. */
  readonly guesses: readonly string[];
  readonly stake?: number;
}
