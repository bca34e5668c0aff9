import { DestroyRef, effect, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { PrizePicturesService } from '../../data/library/prize-pictures.service';
import { RoomConnection } from './room-connection';

/** Holds the photos of a room's prizes and cards in memory, until this device is out of the room. */
export function holdRoomPhotos(): void {
  const [connection, pictures] = [inject(RoomConnection), inject(PrizePicturesService)];
  connection.photos
    .pipe(takeUntilDestroyed())
    .subscribe(({ id, ...copy }) => pictures.receive(id, copy));
  effect(() => connection.dismissal() && pictures.forgetReceived());
  inject(DestroyRef).onDestroy(() => pictures.forgetReceived());
}
