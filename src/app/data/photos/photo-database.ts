import { Injectable, InjectionToken, OnDestroy, inject } from '@angular/core';
import { DBSchema, IDBPDatabase, openDB } from 'idb';
import * as v from 'valibot';
import { Jpeg, Photo, Uncropped } from './photo';

export const PHOTO_DATABASE_NAME = new InjectionToken('photo database', {
  factory: () => 'concentration.photos',
});

const VERSION = 1;
const STORES = ['photos', 'uncropped'] as const;

// Bytes and not a Blob, which Safari refuses to store in a private window.
const jpeg = v.pipe(
  v.unknown(),
  v.check((bytes) => bytes instanceof Uint8Array),
  v.transform((bytes) => bytes as Jpeg),
);
const PHOTO = v.object({
  version: v.literal(VERSION),
  jpeg,
  small: v.string(),
  description: v.string(),
});
const UNCROPPED = v.object({
  version: v.literal(VERSION),
  jpeg,
  width: v.number(),
  height: v.number(),
  crop: v.object({ x: v.number(), y: v.number(), zoom: v.number() }),
});

/** Both are keyed by the photo's id. */
interface Stores extends DBSchema {
  photos: { key: string; value: unknown };
  uncropped: { key: string; value: unknown };
}

/** The only code that touches IndexedDB. A record that is damaged or newer reads as absent, and stays. */
@Injectable({ providedIn: 'root' })
export class PhotoDatabase implements OnDestroy {
  private readonly name = inject(PHOTO_DATABASE_NAME);
  private connection?: Promise<IDBPDatabase<Stores>>;

  async ids(): Promise<string[]> {
    return (await this.open()).getAllKeys('photos');
  }

  async photo(id: string): Promise<Photo | undefined> {
    const parsed = v.safeParse(PHOTO, await (await this.open()).get('photos', id));
    return parsed.success ? { ...parsed.output, id } : undefined;
  }

  async uncropped(id: string): Promise<Uncropped | undefined> {
    const parsed = v.safeParse(UNCROPPED, await (await this.open()).get('uncropped', id));
    return parsed.success ? parsed.output : undefined;
  }

  /** All or none. It never overwrites. */
  async add(photos: readonly Photo[]): Promise<void> {
    const transaction = (await this.open()).transaction(STORES, 'readwrite');
    const writes = photos.flatMap(({ id, uncropped, ...photo }) => [
      transaction.objectStore('photos').add({ ...photo, version: VERSION }, id),
      uncropped && transaction.objectStore('uncropped').put({ ...uncropped, version: VERSION }, id),
    ]);
    // A write may say only that it was aborted. The transaction says why.
    await Promise.allSettled([transaction.done, ...writes]);
    await transaction.done;
  }

  /** False if there is no such photo. */
  async describe(id: string, description: string): Promise<boolean> {
    const { store, done } = (await this.open()).transaction('photos', 'readwrite');
    const parsed = v.safeParse(PHOTO, await store.get(id));
    await Promise.all([done, parsed.success && store.put({ ...parsed.output, description }, id)]);
    return parsed.success;
  }

  /** `choose` is asked with the database locked, so nothing is added or read between that and the removal. */
  async remove(choose: (ids: string[]) => string[]): Promise<string[]> {
    const transaction = (await this.open()).transaction(STORES, 'readwrite');
    const chosen = choose(await transaction.objectStore('photos').getAllKeys());
    const removals = STORES.flatMap((store) =>
      chosen.map((id) => transaction.objectStore(store).delete(id)),
    );
    await Promise.all([transaction.done, ...removals]);
    return chosen;
  }

  ngOnDestroy(): void {
    this.close();
  }

  /** After a failure, or once the browser has closed it, the next call opens it again. */
  private async open(): Promise<IDBPDatabase<Stores>> {
    try {
      return await (this.connection ??= openDB<Stores>(this.name, 1, {
        upgrade: (database) => STORES.forEach((store) => database.createObjectStore(store)),
        blocking: () => this.close(),
        terminated: () => this.close(),
      }));
    } catch (error) {
      this.connection = undefined;
      throw error;
    }
  }

  private close(): void {
    this.connection?.then(
      (database) => database.close(),
      () => undefined,
    );
    this.connection = undefined;
  }
}
