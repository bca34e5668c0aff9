import { DRAFT, mergeDraft } from './draft';

describe('mergeDraft', () => {
  const [ours, theirs] = ['Ours', 'Theirs'].map((answer) => ({ ...DRAFT.initial, answer }));

  it('replaces an empty draft', () => {
    expect(mergeDraft(DRAFT.initial, theirs)).toBe(theirs);
  });

  it('parks the file’s draft beside the one here, once', () => {
    const merged = mergeDraft(ours, theirs);
    expect(merged).toEqual({ ...ours, parked: [theirs] });
    expect(mergeDraft(merged, theirs)).toBe(merged);
  });
});
