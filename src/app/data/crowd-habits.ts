import * as v from 'valibot';
import { ANSWERING, SHOW_MINUTES, USUAL_MINUTES } from '../../engine/show/crowd/crowd-show';
import { StoredFormat } from './storage/stored-format';

const HABITS = v.object({
  /** Null for the whole pack. */
  minutes: v.nullable(v.picklist(SHOW_MINUTES)),
  answering: v.picklist(ANSWERING),
  waits: v.optional(v.boolean()),
});

/** How the last show that everyone played was set up, if this browser started it. */
export const CROWD_HABITS: StoredFormat<v.InferOutput<typeof HABITS>> = {
  name: 'crowd',
  version: 1,
  schema: HABITS,
  initial: { minutes: USUAL_MINUTES, answering: 'typing' },
};
