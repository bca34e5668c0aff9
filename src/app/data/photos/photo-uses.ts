// Which photos the things in `localStorage` use.
import { photosNamedIn } from '../../../engine/packs/photos';
import { DRAFT } from '../draft';
import { QUICK, quickProgress } from '../games/quick-record';
import { leftToPlay } from '../games/saved-games.service';
import { SAVED_GAMES } from '../games/saved-show';
import { PACKS } from '../packs/stored-packs';
import { UNSAVED } from '../packs/unsaved';
import { LocalStorageService } from '../storage/local-storage.service';
import { StoredFormat, openStored, parseJson } from '../storage/stored-format';
import { PHOTO_HOLDS } from './photo-holds';

export function photosOfValue(value: unknown): string[] {
  return photosNamedIn(JSON.stringify(value));
}

/** A game that is over cannot be seen or discarded, so it keeps no photo. A signal read. */
export function photosOfGames(storage: LocalStorageService): string[] {
  const hasPhotos = (saved: unknown): boolean => photosOfValue(saved).length > 0;
  const games = storage.read(SAVED_GAMES).filter(hasPhotos);
  const rounds = storage.read(QUICK).rounds.filter(hasPhotos);
  return photosOfValue([
    games.filter((saved) => leftToPlay(saved) !== 'nothing'),
    rounds.filter((saved) => !quickProgress(saved).isOver),
  ]);
}

/** It errs towards keeping: what is damaged, set aside or from a newer version counts too. */
export function photosInUse(storage: LocalStorageService): string[] {
  const texts = storage.texts();
  if (!texts) throw new Error('Storage is blocked, so any photo may be in use.');
  texts.delete(PHOTO_HOLDS.name);
  for (const format of [SAVED_GAMES, QUICK] as StoredFormat<unknown>[]) {
    const opened = openStored(format, parseJson(texts.get(format.name) ?? ''));
    if ('value' in opened) texts.set(format.name, JSON.stringify(opened.setAside));
  }
  // With storage full, these may be ahead of their texts.
  const inMemory = [storage.read(PACKS), storage.read(DRAFT), storage.read(UNSAVED)];
  return [
    ...[...texts.values()].flatMap(photosNamedIn),
    ...photosOfValue(inMemory),
    ...photosOfGames(storage),
  ];
}
