import { TestBed } from '@angular/core/testing';
import { tryOutCode } from '../../engine/packs/links/pack-link';
import { MemoryStorage } from '../../testing/memory-storage';
import { DRAFT } from '../data/draft';
import { BROWSER_STORAGE, LocalStorageService } from '../data/storage/local-storage.service';
import { findPack } from './playable-pack';

const GRANDMA = { answer: 'Grandma', rebus: '[@0123456789abcdef]', category: '', accepted: [] };

describe('the try-out of a puzzle with a photo', () => {
  function opens(puzzle: typeof GRANDMA, draft: object): boolean {
    const storage = new MemoryStorage();
    TestBed.configureTestingModule({
      providers: [{ provide: BROWSER_STORAGE, useValue: () => storage }],
    });
    storage.put('draft', { ...DRAFT.initial, ...draft }, DRAFT.version);
    const shared = tryOutCode({ name: '', puzzles: [puzzle], prizes: [] });
    return findPack({ shared }, TestBed.inject(LocalStorageService)).ok;
  }

  it('opens while the puzzle is in the editor', () => {
    expect(opens(GRANDMA, GRANDMA)).toBeTrue();
  });

  it('opens while the puzzle is an unsaved draft', () => {
    expect(opens(GRANDMA, { parked: [{ ...GRANDMA, origin: null }] })).toBeTrue();
  });

  it('does not open with other words to that photo', () => {
    expect(opens({ ...GRANDMA, answer: 'A witch' }, GRANDMA)).toBeFalse();
  });

  it('does not open with another photo to those words', () => {
    expect(opens({ ...GRANDMA, rebus: '[@fedcba9876543210]' }, GRANDMA)).toBeFalse();
  });
});
