import { Injectable, inject } from '@angular/core';
import { PacksService } from '../data/packs/packs.service';
import { UNSAVED, UnsavedWork } from '../data/packs/unsaved';
import { injectStore } from '../data/storage/local-storage.service';

/** Keeps what is typed in the workshop's boxes over a reload. A place is a pack's id, or ''. */
@Injectable({ providedIn: 'root' })
export class UnsavedService {
  private readonly store = injectStore(UNSAVED);
  private readonly packs = inject(PacksService);

  at(place: string): UnsavedWork {
    return this.store.value()[place] ?? {};
  }

  /** A part that is undefined is forgotten, and so is all that was typed for a deleted pack. */
  keep(place: string, parts: UnsavedWork): void {
    const places = ['', ...this.packs.all().map(({ id }) => id)];
    const isInUse = ([at, typed]: [string, UnsavedWork]): boolean =>
      places.includes(at) && Object.values(typed).some(Boolean);
    this.store.update((stored) =>
      Object.fromEntries(
        Object.entries({ ...stored, [place]: { ...stored[place], ...parts } }).filter(isInUse),
      ),
    );
  }
}
