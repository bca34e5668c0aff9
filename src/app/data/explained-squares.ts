import * as v from 'valibot';
import { StoredFormat, listOf } from './storage/stored-format';

/** The explanations that have been shown, each as a ruleset's id and a square's name. */
export const EXPLAINED_SQUARES: StoredFormat<readonly string[]> = {
  name: 'explained',
  version: 1,
  schema: listOf(v.string()),
  initial: [],
};
