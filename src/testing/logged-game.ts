import { GameRecord } from '../engine/show/record';

/** A finished game in which the winner took home $100. */
export function loggedGame(
  names: string[],
  winner: GameRecord['winner'],
  details: Partial<GameRecord> = {},
): GameRecord {
  const players = names.map((name, seat) => ({ name, cents: seat === winner ? 100_00 : 0 }));
  return {
    id: 'game',
    at: 0,
    players,
    winner,
    puzzle: '1',
    turns: 10,
    closed: 12,
    hints: 0,
    ...details,
  };
}
