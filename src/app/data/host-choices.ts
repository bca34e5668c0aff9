import * as v from 'valibot';
import { StoredFormat } from './storage/stored-format';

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
