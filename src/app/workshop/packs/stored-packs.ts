import * as v from 'valibot';
import { parseRebus } from '../../puzzles/notation';
import { StoredFormat } from '../../shared/storage/local-storage.service';
import { Pack } from './pack';

export interface StoredPack extends Pack {
  readonly id: string;
}

export const PACK_NOT_HERE = 'That pack is not in this browser.';

const text = v.string();

/** Checks shape only. The limits guard the ways in; what is stored already must always open. */
export const PACKS: StoredFormat<readonly StoredPack[]> = {
  name: 'packs',
  version: 1,
  schema: v.array(
    v.object({
      id: text,
      name: text,
      puzzles: v.array(
        v.object({
          answer: text,
          rebus: v.pipe(
            text,
            v.check((rebus) => parseRebus(rebus).ok),
          ),
          category: text,
          accepted: v.array(text),
        }),
      ),
      prizes: v.array(v.object({ name: text, cents: v.number() })),
    }),
  ),
  initial: [],
};
