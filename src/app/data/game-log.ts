import * as v from 'valibot';
import { StoredFormat, wholeNumber } from './storage/stored-format';

const entry = v.object({
  id: v.string(),
  /** When it ended, in milliseconds since 1970. */
  at: v.number(),
  /** `cents` is what the player took home, a car included. A computer's name holds its level. */
  players: v.array(v.object({ name: v.string(), cents: v.number() })),
  /** The winner's seat; null for a draw or a game given up. */
  winner: v.nullable(wholeNumber()),
  puzzle: v.string(),
  turns: v.number(),
  /** Squares still closed at the end. */
  closed: v.number(),
  hints: v.number(),
});

export type LoggedGame = v.InferOutput<typeof entry>;

/** Every finished game, the oldest first. A list, not totals, so that two browsers' can be merged. */
export const GAME_LOG: StoredFormat<readonly LoggedGame[]> = {
  name: 'log',
  version: 1,
  schema: v.array(entry),
  initial: [],
  asksToPersist: true,
};
