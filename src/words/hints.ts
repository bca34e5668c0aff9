import { NoHint } from '../engine/rounds/wall/state';
import { Words } from './wording';

export const NO_HINT = {
  'no-hint-left': 'No hint is left.',
  'no-hint-in-speed-round': 'A speed round has no hints.',
  'no-hint-before-puzzle': 'Hints come once the puzzle has arrived.',
  'no-hint-before-match': 'The next hint comes after your first match.',
  'no-clue-hidden': 'No hint is left: every clue is in view.',
} satisfies Words<NoHint>;
