import * as v from 'valibot';
import { plainWords } from '../../engine/rebus/words';
import { StoredFormat } from './storage/stored-format';

const schema = v.object({
  answer: v.string(),
  rebus: v.string(),
  category: v.string(),
  accepted: v.array(v.string()),
  /** The answer that `accepted` are other wordings of. */
  acceptedFor: v.optional(v.string()),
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

/** A stored draft may not say whose its wordings are. Settle that before its answer can change. */
export function withWordingsTied(draft: Draft): Draft {
  return { ...draft, acceptedFor: draft.acceptedFor ?? draft.origin?.answer ?? draft.answer };
}

/** The other wordings, while their answer stands. Capitals and punctuation may change. */
export function standingWordings({ answer, accepted, acceptedFor = answer }: Draft): string[] {
  return plainWords(answer).join(' ') === plainWords(acceptedFor).join(' ') ? accepted : [];
}

function isEmpty({ answer, rebus, category, accepted }: Draft): boolean {
  return !(answer || rebus || category || accepted.length);
}

export function mergeDraft(here: Draft, file: Draft): Draft {
  return isEmpty(here) ? file : here;
}

export function draftLeftOut(merged: Draft, file: Draft): string | null {
  const held = isEmpty(file) || (merged.answer === file.answer && merged.rebus === file.rebus);
  return held ? null : 'a workshop draft, because there is another here';
}
