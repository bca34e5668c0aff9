import { RoundResult } from '../rounds/round';
import { rulesetOf } from '../rounds/wall/rulesets/rulesets';
import { Seat } from '../seats';

/** One seat's running totals across games. */
export interface Tally {
  readonly gamesWon: number;
  readonly winnings: number;
  /** Games won in the present match. */
  readonly matchWins: number;
}

export const FRESH_TALLY: Tally = { gamesWon: 0, winnings: 0, matchWins: 0 };

/** The games that were finished before the one in play, and each seat's totals from them. */
export interface Standings {
  readonly gamesBefore: number;
  readonly tallies: readonly Tally[];
}

interface Rules {
  readonly rules?: string;
}

/** What a bonus round pays goes to the game's winner. */
export function talliesAfter(
  before: readonly Tally[],
  game: RoundResult | null,
  bonusCents: number,
): readonly Tally[] {
  if (!game) return before;
  return before.map(({ gamesWon, winnings, matchWins }, seat) => {
    const won = Number(seat === game.winner);
    return {
      gamesWon: gamesWon + won,
      winnings: winnings + takings(seat, game, bonusCents),
      matchWins: matchWins + won,
    };
  });
}

export function takings(seat: number, game: RoundResult, bonusCents: number): number {
  return game.cents[seat] + (seat === game.winner ? bonusCents : 0);
}

/** Games won, then money. Negative if `one` is ahead. */
export function byRank(one: Tally, other: Tally): number {
  return other.gamesWon - one.gamesWon || other.winnings - one.winnings;
}

/** The seats in first place. One that has won nothing is in no place. */
export function leaders(tallies: readonly Tally[]): Seat[] {
  const [best] = [...tallies].sort(byRank);
  return byRank(best, FRESH_TALLY)
    ? [...tallies.keys()].filter((seat) => !byRank(tallies[seat], best))
    : [];
}

export function decidesMatch(tallies: readonly Tally[], rules: Rules): boolean {
  return tallies.some(({ matchWins }) => matchWins >= rulesetOf(rules).gamesToWinMatch);
}

/** Once a match is won, a new one begins. */
export function withNewMatch(tallies: readonly Tally[], rules: Rules): readonly Tally[] {
  return decidesMatch(tallies, rules) ? tallies.map((one) => ({ ...one, matchWins: 0 })) : tallies;
}
