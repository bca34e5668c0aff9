import fc from 'fast-check';
import { loggedGame } from '../../../testing/logged-game';
import { SAMPLE_PACK } from '../../../testing/packs';
import sample from '../../../testing/stored/backup-1.json';
import { SavedGame } from '../../concentration/saved-game';
import { DRAFT } from '../../workshop/editor/draft';
import { mergeDraft, mergeGames, mergeLog, mergePacks, union } from './merges';

describe('merging', () => {
  it('orders two logs by time, and keeps a car won on either side', () => {
    const late = loggedGame(['Ann'], 0, { id: 'late', at: 2 });
    const early = loggedGame(['Ann'], 0, { id: 'early', at: 1 });
    const withCar = { ...late, players: [{ name: 'Ann', cents: 9000_00 }] };
    expect(mergeLog([late], [early, withCar])).toEqual([early, withCar]);
    expect(mergeLog([withCar], [late])).toEqual([withCar]);
  });

  it('takes a saved game that went further, but never one that went another way', () => {
    const game = sample.stored.games.data[0] as SavedGame;
    const begun = { ...game, actions: game.actions.slice(0, 1) };
    const other: SavedGame = { ...game, actions: [{ type: 'call', square: 1 }] };
    expect(mergeGames([begun], [game])).toEqual([game]);
    expect(mergeGames([game], [begun])).toEqual([game]);
    expect(mergeGames([other], [game])).toEqual([other]);
    expect(mergeGames([begun], [{ ...game, id: 'same link' }])).toEqual([begun]);
  });

  it('keeps both sides of a changed pack, and no more after a trip there and back', () => {
    const ours = { ...SAMPLE_PACK, id: '1' };
    const theirs = { ...ours, prizes: [] };
    const merged = mergePacks([ours], [theirs]);
    expect(merged).toEqual([ours, { ...theirs, id: '1~2', name: 'Café night (imported)' }]);
    expect(mergePacks(merged, mergePacks([theirs], merged))).toEqual(merged);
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

  it('unites what was seen, and replaces only an empty draft', () => {
    expect(union(['2', '1'], ['1', '3', '3'])).toEqual(['3', '2', '1']);
    const [ours, theirs] = ['Ours', 'Theirs'].map((answer) => ({ ...DRAFT.initial, answer }));
    expect(mergeDraft(ours, theirs)).toBe(ours);
    expect(mergeDraft(DRAFT.initial, theirs)).toBe(theirs);
  });
});
