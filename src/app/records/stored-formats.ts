import { CAR_ROUNDS, mergeCarRounds } from '../concentration/car/saved-round';
import { DAILY, mergeDaily } from '../concentration/daily/daily-record';
import { SAVED_GAMES } from '../concentration/saved-game';
import { LINEUP } from '../concentration/start/lineup';
import { ECHO_RECORD, mergeEcho } from '../echo/echo-record';
import { JUNIOR, mergeJunior } from '../memory/junior/junior-record';
import { TWIST_BESTS, mergeTwistBests } from '../memory/twist/twist-bests';
import { PUZZLE_CHOICE, SEEN_PUZZLES } from '../puzzles/selection';
import { SETTINGS } from '../shared/settings/settings';
import { StoredFormat } from '../shared/storage/local-storage.service';
import { DRAFT, draftLeftOut, mergeDraft } from '../workshop/editor/draft';
import { PACKS, mergePacks } from '../workshop/packs/stored-packs';
import { fromFile, gamesLeftOut, mergeGames, mergeLog, union } from './backup/merges';
import { GAME_LOG } from './game-log';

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
