import { Terms, nextTerms } from '../rounds/wall/deal';
import { rulesetOf } from '../rounds/wall/rulesets/rulesets';
import { GameState, outcomeOf } from '../rounds/wall/state';
import { Seat } from '../seats';
import { rackTotal } from '../rounds/wall/view';

/** One seat's running totals across games. */
export interface Tally {
  readonly gamesWon: number;
  readonly winnings: number;
  /** Games won in the present match. */
  readonly matchWins: number;
}

export const FRESH_TALLY: Tally = { gamesWon: 0, winnings: 0, matchWins: 0 };

export function winnerOf(state: GameState): Seat | null {
  return outcomeOf(state) === 'won' ? state.turn : null;
}

/** Cents that a seat takes home from a finished game. */
export function takings(state: GameState, seat: Seat): number {
  const prizes = seat === winnerOf(state) ? state.racks[seat] : [];
  return rackTotal({ prizes, cash: state.cash[seat] });
}

/** The totals once this game is counted. A game in progress counts for nothing yet. */
export function talliesAfter(before: readonly Tally[], state: GameState): readonly Tally[] {
  if (!outcomeOf(state)) return before;
  return before.map(({ gamesWon, winnings, matchWins }, seat) => {
    const won = Number(seat === winnerOf(state));
    return {
      gamesWon: gamesWon + won,
      matchWins: matchWins + won,
      winnings: winnings + takings(state, seat),
    };
  });
}

/** Whether this game has given its winner enough wins for a match. */
export function decidesMatch(before: readonly Tally[], state: GameState): boolean {
  const { gamesToWinMatch } = rulesetOf(state.deal);
  return talliesAfter(before, state).some(({ matchWins }) => matchWins >= gamesToWinMatch);
}

/** The totals that the next game starts from: once a match is won, a new one begins. */
export function talliesForNext(before: readonly Tally[], state: GameState): readonly Tally[] {
  const after = talliesAfter(before, state);
  return decidesMatch(before, state) ? after.map((tally) => ({ ...tally, matchWins: 0 })) : after;
}

/** Under rules with speed rounds, the game that anyone would win the match with is one. */
export function termsAfter(before: readonly Tally[], state: GameState, inMatch: boolean): Terms {
  const { speedRounds, gamesToWinMatch } = rulesetOf(state.deal);
  const level = talliesForNext(before, state).every(
    ({ matchWins }) => matchWins === gamesToWinMatch - 1,
  );
  return { ...nextTerms(state), ...(speedRounds && inMatch && level && { speed: true }) };
}
