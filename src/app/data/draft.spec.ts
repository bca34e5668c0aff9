import { DRAFT, mergeDraft } from './draft';

describe('mergeDraft', () => {
  it('replaces only an empty draft', () => {
    const [ours, theirs] = ['Ours', 'Theirs'].map((answer) => ({ ...DRAFT.initial, answer }));
    expect(mergeDraft(ours, theirs)).toBe(ours);
    expect(mergeDraft(DRAFT.initial, theirs)).toBe(theirs);
  });
});
