import { Car } from './cars';
import { Round, outcomeOf } from './round';

export type CarSquareView =
  { readonly face: 'number' | 'puzzle' } | { readonly face: 'prize'; readonly car: Car };

/** What anyone in the studio can see. */
export interface RoundView {
  readonly squares: readonly CarSquareView[];
  /** In the order they were matched: the last is the one at stake. */
  readonly cars: readonly Car[];
  readonly timeLeft: number | null;
  readonly outcome: 'won' | 'lost' | null;
}

/** A win opens the decoy too; a loss shows where the other cars were. */
export function roundView(round: Round): RoundView {
  const { deal, up, matched, timeLeft } = round;
  const outcome = outcomeOf(round);
  return {
    squares: deal.map((car, index): CarSquareView => {
      if (outcome === 'won' || matched.includes(index + 1)) return { face: 'puzzle' };
      return outcome === 'lost' || up === index + 1 ? { face: 'prize', car } : { face: 'number' };
    }),
    cars: [...new Set(matched.map((square) => deal[square - 1]))],
    timeLeft,
    outcome,
  };
}
