import { RoundResult } from '../rounds/round';
import { Computers } from '../seats';
import { Show, paidBy, resultOf, wonMatch } from './show';
import { takings } from './standings';

/** A finished game, as the records keep it. */
export type GameRecord = NonNullable<RoundResult['record']> & {
  readonly id: string;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  /** `cents` is what the player took home, a car included. A computer's name holds its level. */
  readonly players: {
    readonly name: string;
    readonly cents: number;
    readonly computer?: boolean;
  }[];
  /** The winner's seat; null for a draw or a game given up. */
  readonly winner: number | null;
  readonly puzzle: string;
  /** Set on the game that decided a match. */
  readonly wonMatch?: boolean;
  /** The value of the car that the winner went on to win. */
  readonly carCents?: number;
};

/** Null until the game is over, and for a tie-break. What its bonus round paid is among the winner's takings. */
export function recordOf(
  show: Show,
  at: number,
  names: readonly string[],
  computers: Computers = [],
): GameRecord | null {
  const { id, puzzle } = show;
  const [game, bonus] = [resultOf(show.game), resultOf(show.bonus)];
  if (!game?.record || !puzzle || show.tied) return null;
  return {
    id,
    at,
    players: names.map((name, seat) => ({
      name: computers[seat] ? `${name} (${computers[seat]})` : name,
      cents: takings(seat, game, paidBy(show.bonus)),
      ...(computers[seat] && { computer: true }),
    })),
    winner: game.winner,
    puzzle: puzzle.id,
    ...game.record,
    ...(wonMatch(show) && { wonMatch: true }),
    ...(!!bonus?.carCents && { carCents: bonus.carCents }),
  };
}
