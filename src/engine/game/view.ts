import { sum } from '../numbers';
import { closedSquares, mayGuess, mayPass } from './rules';
import { Content, GameState, Outcome, Phase, Prize, Seat, TransferKind, squaresUp } from './state';

export type Face = 'number' | 'prize' | 'puzzle';

export type SquareView =
  { readonly face: 'number' | 'puzzle' } | { readonly face: 'prize'; readonly content: Content };

export interface Rack {
  readonly prizes: readonly Prize[];
  readonly cash: number;
}

/** What anyone in the studio can see. Built by listing what is public, never by hiding secrets. */
export interface PublicView {
  readonly phase: Phase['tag'];
  readonly turn: Seat;
  readonly squares: readonly SquareView[];
  readonly racks: readonly Rack[];
  readonly turnsTaken: number;
  readonly unmatched: number;
  readonly hints: readonly string[];
  readonly mayGuess: boolean;
  readonly mayPass: boolean;
  readonly transfer: TransferKind | null;
  readonly outcome: Outcome | null;
}

export function publicView(state: GameState): PublicView {
  const { phase } = state;
  const allOpen = phase.tag === 'final' || phase.tag === 'over';
  return {
    phase: phase.tag,
    turn: state.turn,
    squares: state.deal.squares.map((content, index): SquareView => {
      if (squaresUp(state).includes(index + 1)) return { face: 'prize', content };
      return { face: allOpen || state.matched.includes(index + 1) ? 'puzzle' : 'number' };
    }),
    racks: state.racks.map((prizes, seat) => ({ prizes, cash: state.cash[seat] })),
    turnsTaken: state.turnsTaken,
    unmatched: closedSquares(state).length,
    hints: state.hints,
    mayGuess: mayGuess(state),
    mayPass: mayPass(state),
    transfer: phase.tag === 'transfer' ? phase.queue[0] : null,
    outcome: phase.tag === 'over' ? phase.outcome : null,
  };
}

export function rackTotal({ prizes, cash }: Rack): number {
  return cash + sum(prizes.map(({ cents }) => cents));
}

/** The numbers of the squares that show their puzzle face. */
export function openSquares({ squares }: PublicView): number[] {
  return squares.flatMap(({ face }, index) => (face === 'puzzle' ? index + 1 : []));
}
