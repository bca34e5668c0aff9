import { range } from '../numbers';
import { seededRandom } from '../random';

/** In reading order: the high tones above the low ones. */
export const PADS = ['yellow', 'blue', 'green', 'red'] as const;
export type Pad = (typeof PADS)[number];

export const LEVELS = ['easy', 'medium', 'hard', 'zen'] as const;
export type EchoLevel = (typeof LEVELS)[number];

/** `start` begins the next player's game, and `stop` gives it up. */
export const MOVES = ['start', 'stop', ...PADS] as const;
export type EchoMove = (typeof MOVES)[number];

/** One player's game, from the first light to the first wrong press. */
export interface EchoGame {
  readonly level: EchoLevel;
  readonly seed: string;
  readonly round: number;
  readonly sequence: readonly Pad[];
  /** How much of the sequence has been repeated. */
  readonly repeated: number;
  readonly score: number;
  readonly endedBy?: Pad | 'stop';
}

export function newEchoGame(level: EchoLevel, seed: string): EchoGame {
  return { level, seed, round: 1, sequence: sequenceFor(level, seed, 1), repeated: 0, score: 0 };
}

export function wantedPad({ sequence, repeated }: EchoGame): Pad {
  return sequence[repeated];
}

export function afterMove(game: EchoGame, move: Pad | 'stop'): EchoGame {
  if (game.endedBy) return game;
  if (move !== wantedPad(game)) return { ...game, endedBy: move };
  const scored = { ...game, repeated: game.repeated + 1, score: game.score + 1 };
  if (scored.repeated < game.sequence.length) return scored;
  const round = game.round + 1;
  return { ...scored, round, sequence: sequenceFor(game.level, game.seed, round), repeated: 0 };
}

/** The game of each player who has started. */
export function replayContest(
  level: EchoLevel,
  seed: string,
  moves: readonly EchoMove[],
): EchoGame[] {
  const games: EchoGame[] = [];
  for (const move of moves) {
    const latest = games.at(-1);
    // Each seat has its own sequence, or the later players would learn it by watching.
    if (move === 'start') games.push(newEchoGame(level, `${seed}/${games.length}`));
    else if (latest) games[games.length - 1] = afterMove(latest, move);
  }
  return games;
}

export function sequenceFor(level: EchoLevel, seed: string, round: number): Pad[] {
  const afresh = level === 'hard' || level === 'zen';
  const random = seededRandom('echo', seed, afresh ? round : 0);
  return range(level === 'zen' ? 1 : round).map(() => random.pick(PADS));
}

/** The seats that share the highest score. */
export function leaders(games: readonly EchoGame[]): number[] {
  const highest = Math.max(...games.map(({ score }) => score));
  return range(games.length).filter((seat) => games[seat].score === highest);
}
