import { Injector } from '@angular/core';
import { PuzzleSource } from '../../concentration/game-link';
import { PlayablePack } from '../../concentration/pack-source';
import { seededRandom } from '../../shared/random';
import { LocalStorageService } from '../../shared/storage/local-storage.service';
import { Pack } from './pack';
import { packFromLink } from './pack-link';
import { PACKS, PACK_NOT_HERE } from './stored-packs';

export type FoundPack =
  { readonly ok: true; readonly pack: Pack } | { readonly ok: false; readonly error: string };

export function findPack(
  { pack: id, shared }: PuzzleSource,
  storage: LocalStorageService,
): FoundPack {
  if (id === undefined) return packFromLink(shared ?? '');
  const pack = storage.read(PACKS).find((stored) => stored.id === id);
  return pack ? { ok: true, pack } : { ok: false, error: PACK_NOT_HERE };
}

export function playablePack(source: PuzzleSource, injector: Injector): PlayablePack {
  const found = findPack(source, injector.get(LocalStorageService));
  if (!found.ok) throw new Error(found.error);
  const { name, puzzles, prizes } = found.pack;
  if (puzzles.length === 0) throw new Error('That pack has no puzzles yet.');
  return {
    puzzles: puzzles.map((puzzle) => ({
      ...puzzle,
      // The same answer is the same puzzle, whichever pack brings it.
      id: `own-${seededRandom(puzzle.answer)
        .below(2 ** 31)
        .toString(36)}`,
      category: puzzle.category || name,
      difficulty: 'medium',
      nearWords: [],
    })),
    prizes: prizes.map((prize) => ({ ...prize, id: `own-${prize.name}` })),
  };
}
