import * as v from 'valibot';
import { StoredFormat } from '../../shared/storage/local-storage.service';

const schema = v.object({
  answer: v.string(),
  rebus: v.string(),
  category: v.string(),
  accepted: v.array(v.string()),
  /** Set while a pack's puzzle is being edited: the pack's id, and the puzzle as it is there. */
  origin: v.nullable(v.object({ pack: v.string(), answer: v.string(), rebus: v.string() })),
});

export type Draft = v.InferOutput<typeof schema>;

export const DRAFT: StoredFormat<Draft> = {
  name: 'draft',
  version: 1,
  schema,
  initial: { answer: '', rebus: '', category: '', accepted: [], origin: null },
};

export function mergeDraft(here: Draft, file: Draft): Draft {
  return here.answer || here.rebus || here.category || here.accepted.length ? here : file;
}
