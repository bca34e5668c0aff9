import * as v from 'valibot';
import { Allowance, CLOCKS } from '../../../engine/rounds/clock';
import { StoredFormat, wholeNumber } from '../storage/stored-format';

export const ALLOWANCE_FIELDS = { clock: v.picklist(CLOCKS), failures: wholeNumber() };

export const ALLOWANCE: StoredFormat<Allowance> = {
  name: 'allowance',
  version: 1,
  schema: v.object(ALLOWANCE_FIELDS),
  initial: { clock: 'standard', failures: 0 },
};
