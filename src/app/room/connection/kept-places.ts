import { Location } from '@angular/common';
import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NavigationEnd, Router } from '@angular/router';
import { ROOM_PLACES, RoomPlace, isSamePlace, mergePlaces } from '../../data/room-places';
import { injectStore } from '../../data/storage/local-storage.service';
import { envelopeOf, openStored } from '../../data/storage/stored-format';

/**
 * This browser's places in rooms. One that storage will not take rides in the tab's history entry,
 * which outlasts a reload and is no part of the address. Needs an injection context.
 */
export class KeptPlaces {
  private readonly location = inject(Location);
  private readonly stored = injectStore(ROOM_PLACES);
  private unsaved = placesIn(this.location.getState());

  constructor() {
    // The router gives each address a new state.
    inject(Router)
      .events.pipe(takeUntilDestroyed())
      .subscribe((event) => {
        if (event instanceof NavigationEnd && this.unsaved.length) this.putInHistory();
      });
  }

  /** The latest first. */
  all(): readonly RoomPlace[] {
    return mergePlaces(this.unsaved, this.stored.value());
  }

  keep(place: RoomPlace): void {
    const isSaved = this.stored.commit((places) => mergePlaces([place], places)) === 'saved';
    this.setUnsaved(isSaved ? without(place, this.unsaved) : mergePlaces([place], this.unsaved));
  }

  forget(place: RoomPlace): void {
    if (!this.all().some((other) => isSamePlace(place, other))) return;
    this.stored.update((places) => without(place, places));
    this.setUnsaved(without(place, this.unsaved));
  }

  private setUnsaved(places: readonly RoomPlace[]): void {
    if (!places.length && !this.unsaved.length) return;
    this.unsaved = places;
    this.putInHistory();
  }

  private putInHistory(): void {
    const { location } = this;
    const roomPlaces = envelopeOf(ROOM_PLACES, this.unsaved);
    location.replaceState(location.path(), '', { ...(location.getState() ?? {}), roomPlaces });
  }
}

function placesIn(state: unknown): readonly RoomPlace[] {
  const opened = openStored(ROOM_PLACES, (state as { roomPlaces?: unknown } | null)?.roomPlaces);
  return 'value' in opened ? opened.value : [];
}

function without(place: RoomPlace, places: readonly RoomPlace[]): RoomPlace[] {
  return places.filter((other) => !isSamePlace(place, other));
}
