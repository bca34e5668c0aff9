import * as v from 'valibot';
import { Allowance, CLOCKS } from '../../../engine/rounds/clock';
import { StoredFormat, wholeNumber } from '../storage/stored-format';

export const ALLOWANCE: StoredFormat<Allowance> = {
  name: 'allowance',
  version: 1,
  schema: v.object({ clock: v.picklist(CLOCKS), failures: wholeNumber() }),
  initial: { clock: 'standard', failures: 0 },
};
