import * as v from 'valibot';
import { StoredFormat } from '../../shared/storage/local-storage.service';
import { Pack } from './pack';
import { PACK_ENTRIES } from './pack-schema';

export interface StoredPack extends Pack {
  readonly id: string;
}

export const PACKS: StoredFormat<readonly StoredPack[]> = {
  name: 'packs',
  version: 1,
  schema: v.array(v.object({ id: v.string(), ...PACK_ENTRIES })),
  initial: [],
};
