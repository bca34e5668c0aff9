import * as v from 'valibot';
import { StoredFormat, listOf, wholeNumber } from './storage/stored-format';

/** Seconds for each turn. With 0 there is no clock. */
export const TURN_LENGTHS = [0, 15, 30, 60] as const;

const schema = v.object({ holdMisses: v.boolean(), turnSeconds: v.picklist(TURN_LENGTHS) });

export type HostChoices = v.InferOutput<typeof schema>;

export const HOST_CHOICES: StoredFormat<HostChoices> = {
  name: 'host',
  version: 1,
  schema,
  initial: { holdMisses: false, turnSeconds: 0 },
};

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

/** What a host's devices remember of the games in hand. None of it belongs in a backup. */
export const HOST_DESK_FORMATS = [TURN_TIME, PAIRINGS, CARD_PARTS];
