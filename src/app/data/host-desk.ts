// What a host's devices remember of the games in hand. None of it belongs in a backup.
import * as v from 'valibot';
import { StoredFormat, wholeNumber } from './storage/stored-format';

const turnTime = v.nullable(v.object({ turn: v.string(), left: wholeNumber() }));

/** The milliseconds left of the latest timed turn, so that a reload gives none back. */
export const TURN_TIME: StoredFormat<v.InferOutput<typeof turnTime>> = {
  name: 'turn-time',
  version: 1,
  schema: turnTime,
  initial: null,
};

export const HOST_DESK_FORMATS = [TURN_TIME];
