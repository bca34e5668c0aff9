import { InjectionToken, Injector, Type, inject } from '@angular/core';
import type { PhotosService } from './photos.service';

export const LOAD_PHOTOS = new InjectionToken<() => Promise<Type<PhotosService>>>('photos');

/** For code on the way to a first board, which must not bring the photo code with it. */
export function injectPhotosLoader(): () => Promise<PhotosService> {
  const injector = inject(Injector);
  return async () => injector.get(await injector.get(LOAD_PHOTOS)());
}
