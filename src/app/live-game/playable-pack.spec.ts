import { TestBed } from '@angular/core/testing';
import { tryOutCode } from '../../engine/packs/links/pack-link';
import { TestApp } from '../../testing/test-app';
import { DRAFT } from '../data/draft';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { findPack } from './playable-pack';

const GRANDMA = { answer: 'Grandma', rebus: '[@0123456789abcdef]', category: '', accepted: [] };

describe('the try-out of a puzzle with a photo', () => {
  const app = TestApp.forEachSpec();

  function opens(puzzle: typeof GRANDMA, draft: object): boolean {
    app.storage.put('draft', { ...DRAFT.initial, ...draft }, DRAFT.version);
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
