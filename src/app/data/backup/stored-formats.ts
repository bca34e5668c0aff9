import { CAR_ROUNDS, mergeCarRounds } from '../car-rounds';
import { DAILY, mergeDaily } from '../daily-record';
import { DRAFT, draftLeftOut, mergeDraft } from '../draft';
import { GAME_LOG } from '../game-log';
import { LINEUP } from '../lineup';
import { PACKS, mergePacks } from '../packs/stored-packs';
import { PUZZLE_CHOICE, SEEN_PUZZLES } from '../puzzle-choice';
import { SAVED_GAMES } from '../saved-game';
import { SETTINGS } from '../settings';
import { ECHO_RECORD, mergeEcho } from '../side-games/echo-record';
import { JUNIOR, mergeJunior } from '../side-games/junior-record';
import { SIDE_ROUNDS, mergeRounds, roundsLeftOut } from '../side-games/side-rounds';
import { TWIST_BESTS, mergeTwistBests } from '../side-games/twist-bests';
import { StoredFormat } from '../storage/stored-format';
import { fromFile, gamesLeftOut, mergeGames, mergeLog, union } from './merges';

export interface RegisteredFormat<T = unknown> extends StoredFormat<T> {
  /** What a message calls it. */
  readonly label: string;
  /** Merging the same file a second time must change nothing. */
  merge(here: T, file: T): T;
  /** What the file holds that the merge could not take, if anything. Completes “Left in the file: …”. */
  leftOut?(merged: T, file: T): string | null;
}

function register<T>(
  format: StoredFormat<T>,
  label: string,
  merge: (here: NoInfer<T>, file: NoInfer<T>) => NoInfer<T>,
  leftOut?: (merged: NoInfer<T>, file: NoInfer<T>) => string | null,
): RegisteredFormat<T> {
  return { ...format, label, merge, leftOut };
}

/** Everything the app stores. A format missing from here could be exported but not imported. */
export const STORED_FORMATS: readonly RegisteredFormat[] = [
  register(GAME_LOG, 'finished games', mergeLog),
  register(SAVED_GAMES, 'saved games', mergeGames, gamesLeftOut),
  register(DAILY, 'daily puzzles', mergeDaily),
  register(CAR_ROUNDS, 'car rounds', mergeCarRounds),
  register(TWIST_BESTS, 'Twist bests', mergeTwistBests),
  register(JUNIOR, 'Junior rounds', mergeJunior),
  register(ECHO_RECORD, 'Echo games', mergeEcho),
  register(SIDE_ROUNDS, 'side-game rounds', mergeRounds, roundsLeftOut),
  register(PACKS, 'packs', mergePacks),
  register(SEEN_PUZZLES, 'puzzles seen', union),
  register(DRAFT, 'workshop draft', mergeDraft, draftLeftOut),
  register(SETTINGS, 'options', fromFile),
  register(PUZZLE_CHOICE, 'choice of puzzles', fromFile),
  register(LINEUP, 'last players', fromFile),
];

export function formatNamed(name: string): RegisteredFormat | undefined {
  return STORED_FORMATS.find((format) => format.name === name);
}
