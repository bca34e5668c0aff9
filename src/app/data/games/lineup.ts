import * as v from 'valibot';
import { LEVELS } from '../../../engine/computer/skills';
import { StoredFormat } from '../storage/stored-format';

const schema = v.object({
  /** As typed, by seat. */
  names: v.array(v.string()),
  computer: v.optional(v.picklist(LEVELS)),
  match: v.boolean(),
});

/** Who played last, and how. */
export const LINEUP: StoredFormat<v.InferOutput<typeof schema>> = {
  name: 'lineup',
  version: 1,
  schema,
  initial: { names: ['', ''], match: false },
};
