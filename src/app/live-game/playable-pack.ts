import { Pack, PackPuzzle } from '../../engine/packs/pack';
import { packFromLink } from '../../engine/packs/links/pack-link';
import { photosIn } from '../../engine/packs/photos';
import { drawingFault } from '../../engine/rebus/drawing-fault';
import { linkFaultWords } from '../../words/links';
import { undrawableWords } from '../../words/notation';
import { missingPhotosWords } from '../../words/photos';
import { DRAFT, isDrafted } from '../data/draft';
import { PuzzleSource } from '../data/games/game-link';
import { LibraryService } from '../data/library/library.service';
import { PACKS, PACK_NOT_HERE } from '../data/packs/stored-packs';
import { LocalStorageService } from '../data/storage/local-storage.service';

export type FoundPack =
  { readonly ok: true; readonly pack: Pack } | { readonly ok: false; readonly error: string };

export function findPack(
  { pack: id, shared }: PuzzleSource,
  storage: LocalStorageService,
): FoundPack {
  if (id === undefined) {
    const link = packFromLink(shared ?? '', (puzzle) => isDrafted(puzzle, storage.read(DRAFT)));
    return link.ok ? link : { ok: false, error: linkFaultWords(link) };
  }
  const pack = storage.read(PACKS).find((stored) => stored.id === id);
  return pack ? { ok: true, pack } : { ok: false, error: PACK_NOT_HERE };
}

/** The same, but that an empty pack is a fault. */
export function findPuzzles(source: PuzzleSource, storage: LocalStorageService): FoundPack {
  const found = findPack(source, storage);
  const isEmpty = found.ok && found.pack.puzzles.length === 0;
  return isEmpty ? { ok: false, error: 'That pack has no puzzles yet.' } : found;
}

export async function playablePack(
  source: PuzzleSource,
  storage: LocalStorageService,
  library: LibraryService,
): Promise<Pack> {
  const found = findPuzzles(source, storage);
  if (!found.ok) throw new Error(found.error);
  await checkPictures(found.pack.puzzles, library);
  await checkPhotos(found.pack, library);
  return found.pack;
}

async function checkPhotos(pack: Pack, library: LibraryService): Promise<void> {
  const ids = photosIn(pack);
  const missing = ids.length ? await (await library.photos()).missing(ids) : [];
  if (missing.length) throw new Error(missingPhotosWords(missing.length));
}

/** A pack from a link or a backup may name pictures that this library lacks. */
async function checkPictures(
  puzzles: readonly PackPuzzle[],
  library: LibraryService,
): Promise<void> {
  // The pictures may be in hand even when their list is not.
  const vocabulary = await library.vocabulary().catch(() => null);
  if (!vocabulary) return;
  for (const [index, { rebus }] of puzzles.entries()) {
    const fault = rebus && drawingFault(rebus, vocabulary);
    if (fault) throw new Error(undrawableWords(index + 1, fault));
  }
}
