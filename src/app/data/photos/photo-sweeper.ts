import { Injectable, computed, effect, inject, untracked } from '@angular/core';
import { DRAFT } from '../draft';
import { PACKS } from '../packs/stored-packs';
import { UNSAVED } from '../packs/unsaved';
import { LocalStorageService, injectStore } from '../storage/local-storage.service';
import { StoredFormat } from '../storage/stored-format';
import { injectPhotosLoader } from './load-photos';
import { PhotoHolds } from './photo-holds';
import { photosInUse, photosOfGames, photosOfValue } from './photo-uses';

/** Removes photos once nothing uses them. It opens the database only when one may have come free. */
@Injectable({ providedIn: 'root' })
export class PhotoSweeper {
  private readonly storage = inject(LocalStorageService);
  private readonly holds = inject(PhotoHolds);
  private readonly loadPhotos = injectPhotosLoader();

  private readonly inPacks = injectPhotosOf(PACKS);
  private readonly inDraft = injectPhotosOf(DRAFT);
  private readonly inTyping = injectPhotosOf(UNSAVED);
  private readonly inGames = computed(() => photosOfGames(this.storage));

  private drafted: readonly string[] = [];
  private wanted: readonly string[] = [];
  private releases = 0;
  private erasures = 0;

  constructor() {
    effect(() => {
      if (!this.holds.hasEverHeld) return;
      if (this.erasures !== this.storage.erasures()) this.drafted = [];
      this.erasures = this.storage.erasures();
      const [inPacks, inDraft] = [this.inPacks(), this.inDraft()];
      untracked(() => {
        // What is cut from the draft may be pasted back.
        this.holds.hold(without(this.drafted, inDraft));
        this.holds.release(inPacks);
      });
      const wanted = [inPacks, inDraft, this.inTyping(), this.inGames(), this.holds.held()].flat();
      const releases = this.holds.releases();
      const mayBeFree = releases > this.releases || without(this.wanted, wanted).length > 0;
      if (mayBeFree || this.holds.hasLapsed) void this.sweep();
      [this.drafted, this.wanted, this.releases] = [inDraft, wanted, releases];
    });
  }

  /** If it fails, the photos wait for the next sweep. */
  async sweep(): Promise<void> {
    try {
      const photos = await this.loadPhotos();
      await photos.remove((ids) =>
        without(ids, [...photosInUse(this.storage), ...this.holds.held()]),
      );
      this.holds.forgetLapsed();
    } catch {
      return;
    }
  }
}

function injectPhotosOf<T>(format: StoredFormat<T>): () => string[] {
  const { value } = injectStore(format);
  return computed(() => photosOfValue(value()));
}

function without(ids: readonly string[], others: readonly string[]): string[] {
  const unwanted = new Set(others);
  return ids.filter((id) => !unwanted.has(id));
}
