import { Deal, GameState, Prize, otherSeat } from './state';
import { rackTotal } from './view';

/** One player's running totals across games. */
export interface Tally {
  readonly gamesWon: number;
  readonly winnings: number;
  /** Games won in the present match. */
  readonly matchWins: number;
}

export const FRESH_TALLY: Tally = { gamesWon: 0, winnings: 0, matchWins: 0 };
export const GAMES_TO_WIN_MATCH = 2;

const CARRIED_AFTER_DRAW = 3;

export function openingTable(players: 1 | 2): Omit<Deal, 'squares'> {
  return { players, first: 0, carried: players === 2 ? [[], []] : [[]] };
}

export function nextTable({ deal, racks, phase }: GameState): Omit<Deal, 'squares'> {
  const drawn = phase.tag === 'over' && phase.outcome === 'draw';
  const best = (rack: readonly Prize[]): Prize[] =>
    [...rack].sort((one, other) => other.cents - one.cents).slice(0, CARRIED_AFTER_DRAW);
  return {
    players: deal.players,
    first: deal.players === 2 ? otherSeat(deal.first) : 0,
    carried: racks.map((rack) => (drawn ? best(rack) : [])),
  };
}

/** The totals once this game is counted. A game in progress counts for nothing yet. */
export function talliesAfter(before: readonly Tally[], state: GameState): readonly Tally[] {
  const { phase, racks, cash, turn } = state;
  if (phase.tag !== 'over') return before;
  return before.map(({ gamesWon, winnings, matchWins }, seat) => {
    const won = phase.outcome === 'won' && seat === turn;
    return {
      gamesWon: gamesWon + Number(won),
      matchWins: matchWins + Number(won),
      winnings: winnings + rackTotal({ prizes: won ? racks[seat] : [], cash: cash[seat] }),
    };
  });
}

/** The seat that has won the match, or −1. */
export function matchWinner(tallies: readonly Tally[]): number {
  return tallies.findIndex(({ matchWins }) => matchWins >= GAMES_TO_WIN_MATCH);
}

/** The totals that the next game starts from: once a match is won, a new one begins. */
export function talliesForNext(before: readonly Tally[], state: GameState): readonly Tally[] {
  const after = talliesAfter(before, state);
  return matchWinner(after) < 0 ? after : after.map((tally) => ({ ...tally, matchWins: 0 }));
}
