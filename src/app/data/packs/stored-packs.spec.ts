import fc from 'fast-check';
import { SAMPLE_PACK } from '../../../testing/packs';
import { mergePacks } from './stored-packs';

describe('mergePacks', () => {
  it('keeps both sides of a changed pack, and no more after a trip there and back', () => {
    const ours = { ...SAMPLE_PACK, id: '1' };
    const theirs = { ...ours, prizes: [] };
    const merged = mergePacks([ours], [theirs]);
    expect(merged).toEqual([ours, { ...theirs, id: '1~2', name: 'Café night (imported)' }]);
    expect(mergePacks(merged, mergePacks([theirs], merged))).toEqual(merged);
  });

  it('gives each added pack a name of its own', () => {
    const [ours, second, third] = ['1', '2', '3'].map((id) => ({ ...SAMPLE_PACK, id }));
    expect(mergePacks([ours], [second, third]).map(({ name }) => name)).toEqual([
      'Café night',
      'Café night (imported)',
      'Café night (imported 2)',
    ]);
  });

  it('never loses a pack, repeats an id, or adds one twice', () => {
    const packs = fc.uniqueArray(
      fc.record({
        id: fc.constantFrom('1', '1~2', '1~3', '2'),
        name: fc.constantFrom('A', 'A (imported)', 'B'.repeat(60)),
        puzzles: fc.constantFrom([], SAMPLE_PACK.puzzles),
        prizes: fc.constant([]),
      }),
      { selector: ({ id }) => id },
    );
    fc.assert(
      fc.property(packs, packs, (here, file) => {
        const merged = mergePacks(here, file);
        expect(merged.slice(0, here.length)).toEqual(here);
        expect(new Set(merged.map(({ id }) => id)).size).toBe(merged.length);
        expect(mergePacks(merged, file)).toEqual(merged);
      }),
    );
  });
});
