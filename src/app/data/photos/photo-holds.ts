import { Injectable, computed, effect, inject, linkedSignal, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import * as v from 'valibot';
import { freshId } from '../../shared/seeds';
import { LocalStorageService, injectStore } from '../storage/local-storage.service';
import { StoredFormat, listOf } from '../storage/stored-format';

const hold = v.object({ page: v.string(), until: v.number(), photos: v.array(v.string()) });

type Hold = v.InferOutput<typeof hold>;

/** A hold that has lapsed stays until a sweep, as the sign that one is due. */
export const PHOTO_HOLDS: StoredFormat<readonly Hold[]> = {
  name: 'photo-holds',
  version: 1,
  schema: listOf(hold),
  initial: [],
};

const HOUR = 3_600_000;
/** A page that crashes cannot give up its hold, and one that sleeps cannot renew it. */
const HOLD_TIME = 7 * 24 * HOUR;

/**
 * The photos that open pages need though nothing stored may name them: those not yet saved, and
 * those that Undo could bring back. Web Locks would do, but a page served over plain HTTP has none.
 */
@Injectable({ providedIn: 'root' })
export class PhotoHolds {
  private readonly page = freshId();
  private readonly store = injectStore(PHOTO_HOLDS);
  private readonly own = linkedSignal({
    source: inject(LocalStorageService).erasures,
    computation: (): Record<'unsaved' | 'undo', readonly string[]> => ({ unsaved: [], undo: [] }),
  });
  private readonly ownPhotos = computed(() => [...new Set(Object.values(this.own()).flat())]);
  private readonly timesLetGo = signal(0);

  /** Changes whenever this page lets a photo go. */
  readonly releases = this.timesLetGo.asReadonly();

  constructor() {
    fromEvent<PageTransitionEvent>(window, 'pagehide')
      .pipe(takeUntilDestroyed())
      // A page that is kept for the Back button still has its Undo.
      .subscribe(({ persisted }) => persisted || this.publish(0));
    effect((onCleanup) => {
      if (this.ownPhotos().length === 0) return;
      const renewal = setInterval(() => this.publish(), HOUR);
      onCleanup(() => clearInterval(renewal));
    });
  }

  /** False in a browser that has never stored a photo. A signal read, as are the next two. */
  get hasEverHeld(): boolean {
    const isHolding = this.ownPhotos().length > 0 || this.timesLetGo() > 0;
    return isHolding || this.store.value() !== PHOTO_HOLDS.initial;
  }

  get hasLapsed(): boolean {
    return this.store.value().some(isLapsed);
  }

  /** By any page. */
  held(): string[] {
    const others = this.store.value().filter((one) => one.page !== this.page && !isLapsed(one));
    return [...this.ownPhotos(), ...others.flatMap(({ photos }) => photos)];
  }

  hold(photos: readonly string[]): void {
    this.set('unsaved', [...new Set([...this.own().unsaved, ...photos])]);
  }

  release(photos: readonly string[]): void {
    const released = new Set(photos);
    this.set(
      'unsaved',
      this.own().unsaved.filter((id) => !released.has(id)),
    );
  }

  /** In place of those that were held for it. */
  holdForUndo(photos: readonly string[]): void {
    this.set('undo', photos);
  }

  forgetLapsed(): void {
    this.store.commit((holds) =>
      holds.some(isLapsed) ? holds.filter((one) => !isLapsed(one)) : holds,
    );
  }

  private set(reason: 'unsaved' | 'undo', photos: readonly string[]): void {
    const [before, kept] = [this.own()[reason], new Set(photos)];
    if (before.some((id) => !kept.has(id))) this.timesLetGo.update((count) => count + 1);
    if (photos.join() !== before.join()) this.own.update((own) => ({ ...own, [reason]: photos }));
    // Also if nothing has changed, since storage may have been too full for it before.
    const published = this.store.value().find(({ page }) => page === this.page)?.photos ?? [];
    if (published.join() !== this.ownPhotos().join()) this.publish();
  }

  private publish(until = Date.now() + HOLD_TIME): void {
    const [page, photos] = [this.page, this.ownPhotos()];
    this.store.commit((holds) => {
      const others = holds.filter((one) => one.page !== page);
      if (photos.length > 0) return [...others, { page, until, photos }];
      return others.length < holds.length ? others : holds;
    });
  }
}

function isLapsed({ until }: Hold): boolean {
  return until <= Date.now();
}
