// What a host's devices remember of the games in hand. None of it belongs in a backup.
import * as v from 'valibot';
import { StoredFormat, listOf, wholeNumber } from './storage/stored-format';

const turnTime = v.nullable(v.object({ turn: v.string(), left: wholeNumber() }));

/** The milliseconds left of the latest timed turn, so that a reload gives none back. */
export const TURN_TIME: StoredFormat<v.InferOutput<typeof turnTime>> = {
  name: 'turn-time',
  version: 1,
  schema: turnTime,
  initial: null,
};

const pairing = v.object({
  /** A hash of the series' link. */
  series: v.number(),
  key: v.string(),
  /** The game in which the card was first shown. */
  gameId: v.string(),
  gamesBefore: wholeNumber(),
});

export type Pairing = v.InferOutput<typeof pairing>;

/** On the device that shows the game: the key of each series' answer card, the latest first. */
export const PAIRINGS: StoredFormat<readonly Pairing[]> = {
  name: 'pairings',
  version: 1,
  schema: listOf(pairing),
  initial: [],
};

/** On the host's phone: the codes scanned so far of the latest card that has several. */
export const CARD_PARTS: StoredFormat<readonly string[]> = {
  name: 'card-parts',
  version: 1,
  schema: listOf(v.string()),
  initial: [],
};

export const HOST_DESK_FORMATS = [TURN_TIME, PAIRINGS, CARD_PARTS];
