// The Final: everyone stakes on the category, and a Reveal decides whether the stake is won or lost.
import { Seat } from '../../seats';
import { Attempt, CrowdRules, withSeat } from '../crowd-round';
import { REVEAL, RevealState } from './reveal';

/** Anyone may stake this, however few points they have. Nobody falls below nothing. */
export const FREE_STAKE = 500;
const SECONDS_TO_STAKE = 20;

export interface FinalState extends RevealState {
  /** By seat. */
  readonly brought: readonly (number | undefined)[];
  /** Zero once the stakes are in. */
  readonly secondsToStake: number;
}

export const FINAL: CrowdRules<FinalState> = {
  begin(deal, entrants) {
    const reveal = REVEAL.begin(deal, entrants);
    return {
      ...reveal,
      attempts: reveal.attempts.map((attempt) => attempt && { ...attempt, stake: null }),
      brought: entrants.points,
      secondsToStake: SECONDS_TO_STAKE,
    };
  },
  apply(state, seat, action) {
    if (action.type === 'stake') return withStake(state, seat, action.points);
    const after = state.secondsToStake ? null : REVEAL.apply(state, seat, action);
    const attempt = after?.attempts[seat];
    if (!after || !attempt) return null;
    const points = attempt.solved ? (attempt.stake ?? 0) : 0;
    const attempts = withSeat(after.attempts, seat, { ...attempt, points });
    return settled({ ...state, ...after, attempts });
  },
  tick: (state) => (state.secondsToStake ? 1000 : REVEAL.tick(state)),
  ticked: (state) =>
    state.secondsToStake
      ? { ...state, secondsToStake: state.secondsToStake - 1 }
      : settled({ ...state, ...REVEAL.ticked(state) }),
  cutShort: (state) => ({ ...state, isOver: true }),
  view(state) {
    const view = { ...REVEAL.view(state), worth: null };
    const secondsLeft = state.secondsToStake;
    return secondsLeft ? { ...view, takesStakes: true, secondsLeft } : view;
  },
  seatsView: (state, seat) => ({
    ...REVEAL.seatsView(state, seat),
    mostStake: mostStake(state, seat),
  }),
  // Only the stake counts in the Final.
  isIdle: () => false,
};

function mostStake({ brought, deal }: FinalState, seat: Seat): number {
  return deal.mostStake ?? Math.max(FREE_STAKE, brought[seat] ?? 0);
}

function withStake(state: FinalState, seat: Seat, stake: number): FinalState | null {
  const before = state.attempts[seat];
  if (!state.secondsToStake || before?.stake !== null || stake > mostStake(state, seat)) {
    return null;
  }
  const attempts = withSeat(state.attempts, seat, { ...before, stake });
  const areIn = [...state.awaited].every((one) => attempts[one]?.stake !== null);
  return { ...state, attempts, secondsToStake: areIn ? 0 : state.secondsToStake };
}

/** Once it has been played out, those who did not solve it lose their stakes. */
function settled(state: FinalState): FinalState {
  if (!state.isOver) return state;
  const lost = (attempt: Attempt, seat: Seat): Attempt => ({
    ...attempt,
    points: 0 - Math.min(attempt.stake ?? 0, state.brought[seat] ?? 0),
  });
  const attempts = state.attempts.map((one, seat) => (!one || one.solved ? one : lost(one, seat)));
  return { ...state, attempts };
}
