import { Difficulty } from '../rebus/puzzle';

/** What the game needs to follow a player's choice of puzzles without fetching them. */
export interface CatalogueEntry {
  readonly id: string;
  readonly category: string;
  readonly difficulty: Difficulty;
  readonly forChildren: boolean;
  /** Never dealt again, but its links, saves and past days still open. */
  readonly retired?: true;
}
