import { Outcome } from './state';

/** Milliseconds for each part of a game's ending. A room's server waits them out too. */
export const FINALE = { clue: 650, answer: 1300, parade: 3600 } as const;
/** The wall turns first. */
const WALL_OPENS = 1100;

export function finaleLength(clues: number, outcome: Outcome | null): number {
  const parade = outcome === 'won' ? FINALE.parade : 0;
  return WALL_OPENS + (clues + 1) * FINALE.clue + FINALE.answer + parade;
}
