import { CAR_ROUND } from './car/car-round';
import { DOUBLE_PLAY } from './double-play/double-play';
import { QUICK_ROUND } from './quick/quick-round';
import { RoundRules } from './round';
import { WALL_GAME } from './wall/wall-game';

/** Every kind of round. */
export const ROUNDS: readonly RoundRules[] = [WALL_GAME, CAR_ROUND, DOUBLE_PLAY, QUICK_ROUND];

export function findRound(kind = WALL_GAME.kind): RoundRules | undefined {
  return ROUNDS.find((round) => round.kind === kind);
}

/** For a kind that has been checked already. */
export function roundOf(kind?: string): RoundRules {
  const round = findRound(kind);
  if (!round) throw new Error(`There is no “${kind}” round.`);
  return round;
}
