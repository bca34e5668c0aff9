import { TestBed } from '@angular/core/testing';
import { PacksService } from '../app/data/packs/packs.service';
import { PhotoDatabase } from '../app/data/photos/photo-database';
import { PhotosService } from '../app/data/photos/photos.service';
import { photoRebus } from '../engine/rebus/notation';
import { picture } from './images';

export const photoPuzzle = (id: string, answer = 'Grandma') => ({
  answer,
  rebus: photoRebus(id),
  category: '',
  accepted: [],
});

/** In the app that is loaded. */
export async function addPhoto(bytes?: Uint8Array, description = '') {
  const photos = TestBed.inject(PhotosService);
  const added = await photos.add(new Blob([(bytes ?? (await picture())) as BlobPart]));
  if ('refused' in added) throw new Error(added.refused);
  await photos.describe(added.id, description);
  return added.id;
}

export function packOfPhotos(...ids: string[]) {
  const puzzles = ids.map((id, at) => photoPuzzle(id, `Photo ${at + 1}`));
  const { id } = TestBed.inject(PacksService).create({ name: 'Family', puzzles });
  TestBed.tick();
  return id;
}

export const storedPhotoIds = () => TestBed.inject(PhotoDatabase).ids();

export const storedPhoto = async (id: string) => (await TestBed.inject(PhotoDatabase).photo(id))!;

/** From the write that follows the first `writesThatFit`, as a full disk does: the transaction fails. */
export function fillPhotoStorage(writesThatFit = 0) {
  const { add } = IDBObjectStore.prototype;
  return spyOn(IDBObjectStore.prototype, 'add').and.callFake(function (
    this: IDBObjectStore,
    ...args
  ) {
    const request = add.apply(this, args);
    if (writesThatFit-- === 0) {
      const { transaction } = this;
      const value = new DOMException('Full', 'QuotaExceededError');
      Object.defineProperty(transaction, 'error', { value });
      queueMicrotask(() => transaction.abort());
    }
    return request;
  });
}
