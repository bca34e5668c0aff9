import { range } from '../numbers';
import { seededRandom } from '../random';

/** In reading order: the high tones above the low ones. */
export const PADS = ['yellow', 'blue', 'green', 'red'] as const;
export type Pad = (typeof PADS)[number];

export const LEVELS = ['easy', 'medium', 'hard', 'zen'] as const;
export type Level = (typeof LEVELS)[number];

/** One player's game, from the first light to the first wrong press. */
export interface Game {
  readonly level: Level;
  readonly seed: string;
  readonly round: number;
  readonly sequence: readonly Pad[];
  /** How much of the sequence has been repeated. */
  readonly repeated: number;
  readonly score: number;
}

export type Press =
  | { readonly kind: 'right' | 'round'; readonly game: Game }
  | { readonly kind: 'wrong'; readonly wanted: Pad };

export function newGame(level: Level, seed: string): Game {
  return { level, seed, round: 1, sequence: sequenceFor(level, seed, 1), repeated: 0, score: 0 };
}

export function press(game: Game, pad: Pad): Press {
  const wanted = game.sequence[game.repeated];
  if (pad !== wanted) return { kind: 'wrong', wanted };
  const scored = { ...game, repeated: game.repeated + 1, score: game.score + 1 };
  if (scored.repeated < game.sequence.length) return { kind: 'right', game: scored };
  const round = game.round + 1;
  const sequence = sequenceFor(game.level, game.seed, round);
  return { kind: 'round', game: { ...scored, round, sequence, repeated: 0 } };
}

export function sequenceFor(level: Level, seed: string, round: number): Pad[] {
  const afresh = level === 'hard' || level === 'zen';
  const random = seededRandom('echo', seed, afresh ? round : 0);
  return range(level === 'zen' ? 1 : round).map(() => random.pick(PADS));
}

/** The seats that share the highest score. */
export function leaders(scores: readonly number[]): number[] {
  return range(scores.length).filter((seat) => scores[seat] === Math.max(...scores));
}
