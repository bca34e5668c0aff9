import * as v from 'valibot';
import { StoredFormat } from '../storage/stored-format';
import { SAVED_GAME, SavedGame } from './saved-show';

/** The guided game, which is apart from the saved games since no link names it. */
export const LESSON: StoredFormat<SavedGame | null> = {
  name: 'lesson',
  version: 2,
  // Version 1 differs only in that every hint is text.
  migrations: { 1: v.unknown() },
  schema: v.nullable(SAVED_GAME),
  initial: null,
};
