export interface Candidate {
  readonly rebus: string;
  /** The share of the phrase's sounds that pictures and numerals carry, from 0 to 1. */
  readonly pictureShare: number;
}

/** Several different rebuses, best first, or why there can be none. */
export type Composition =
  | { readonly ok: true; readonly candidates: readonly Candidate[] }
  | { readonly ok: false; readonly error: string };

/** Another way to draw one clue. */
export interface Swap {
  /** The notation that stands in the clue's place, such as `[tea]` or `t+[eye]`. */
  readonly clues: string;
  /** The whole rebus after the swap. */
  readonly rebus: string;
}

/** All that needs the pronouncing dictionary. No method throws, whatever text it is given. */
export interface Composer {
  compose(phrase: string): Composition;
  /** What the checker would say. */
  advise(answer: string, rebus: string): string[];
  /** Sound-alikes for the clue at `index`, the closest first. */
  swaps(answer: string, rebus: string, index: number): Swap[];
  /** Picture words that match by spelling or by sound, the closest first; all of them for ''. */
  search(query: string): string[];
}
