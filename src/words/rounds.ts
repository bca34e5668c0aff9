import { Refusal } from '../engine/refusal';
import { WallRefusal } from '../engine/rounds/wall/state';
import { NO_HINT } from './hints';
import { Words } from './wording';

const GENERAL = 'That cannot be done now.';

const REFUSALS: Readonly<Partial<Record<string, string>>> = {
  ...NO_HINT,
  'not-now': GENERAL,
  'no-judge': GENERAL,
  'no-such-square': GENERAL,
  'not-your-turn': 'It is not your turn.',
  'round-over': 'The game is over.',
  'not-arrived': 'The puzzle has not arrived yet.',
  'match-first': 'Make a match before you guess.',
  'buzz-first': 'Buzz before you guess.',
  'no-speed-round': 'A speed round cannot start now.',
  'computer-answers': 'The computer gives its own answers.',
  'nothing-to-skip': 'There is no turn to pass on.',
  'nothing-to-open': 'No squares can be opened now.',
  'nothing-to-undo': 'There is nothing to undo.',
  'game-stands': 'The bonus round has begun, so this game stands.',
} satisfies Words<WallRefusal | { refused: 'game-stands' }>;

/** A kind of round may have codes of its own, and need not word them. */
export function roundRefusalWords({ refused }: Refusal): string {
  return REFUSALS[refused] ?? GENERAL;
}
