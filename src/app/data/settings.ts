import * as v from 'valibot';
import { StoredFormat, numberWithin } from './storage/stored-format';

const schema = v.object({
  look: v.picklist(['classic', 'syndicated']),
  twoTone: v.boolean(),
  sound: v.boolean(),
  // Version 1.0.0 stored neither of these two.
  music: v.optional(v.boolean()),
  announcer: v.optional(v.boolean()),
  volume: numberWithin(0, 100),
  pace: v.picklist(['relaxed', 'normal', 'quick']),
});

export type Settings = v.InferOutput<typeof schema>;
export type Pace = Settings['pace'];

export const SETTINGS: StoredFormat<Settings> = {
  name: 'settings',
  version: 1,
  schema,
  initial: {
    look: 'classic',
    twoTone: false,
    sound: true,
    music: true,
    announcer: false,
    volume: 70,
    pace: 'normal',
  },
};

/** Milliseconds that something stays up to be read. */
export const READING_TIME: Readonly<Record<Pace, number>> = {
  relaxed: 2400,
  normal: 1400,
  quick: 700,
};
