import {
  GameState,
  Seat,
  Step,
  Transfer,
  contentsOf,
  pay,
  seatsOf,
  squaresUp,
  unmatchedSquares,
} from './state';

/** What a kind of square does, beyond matching another of its kind. */
export interface SpecialSquare {
  readonly name: string;
  readonly matchesAnything?: boolean;
  /** Played as the square turns up, before the calls are compared. */
  called?(state: GameState): Step;
  /** Played once it is matched and any prizes are racked. Play waits if it changes the phase. */
  won?(state: GameState): Step;
}

/** Two called together pay `cents`, and win the next `extraCalls` squares as well. */
export function wildCard(double: { cents: number; extraCalls: number }): SpecialSquare {
  return {
    name: 'Wild Card',
    matchesAnything: true,
    called(state) {
      const up = squaresUp(state);
      const [first, second] = contentsOf(state, up);
      if (up.length !== 2 || first.kind !== second.kind) return { state, events: [] };
      const callsLeft = Math.min(double.extraCalls, unmatchedSquares(state).length - up.length);
      return {
        state: { ...pay(state, double.cents), phase: { tag: 'bonus', up, callsLeft } },
        events: [{ type: 'double-wild', seat: state.turn, cents: double.cents }],
      };
    },
  };
}

export const TAKE: SpecialSquare = {
  name: 'Take One Gift',
  won: (state) => offer(state, { kind: 'take', from: rivals(state), to: [state.turn] }),
};

export const FORFEIT: SpecialSquare = {
  name: 'Forfeit One Gift',
  won: (state) => offer(state, { kind: 'forfeit', from: [state.turn], to: rivals(state) }),
};

function rivals({ deal, turn }: GameState): Seat[] {
  return seatsOf(deal).filter((seat) => seat !== turn);
}

function offer(state: GameState, { kind, from, to }: Transfer): Step {
  const stocked = from.filter((seat) => state.racks[seat].length > 0);
  if (stocked.length === 0) return { state, events: [{ type: 'nothing-to-move', kind, from }] };
  const transfer = { kind, from: stocked, to };
  return { state: { ...state, phase: { tag: 'transfer', transfer } }, events: [] };
}
