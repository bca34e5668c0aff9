import { Location } from '@angular/common';
import { inject } from '@angular/core';
import { Params, Router } from '@angular/router';

/** Spells a page's address out in full, to be sent elsewhere. Needs an injection context. */
export function injectFullAddress(): (path: string, queryParams: Params) => string {
  const [router, place] = [inject(Router), inject(Location)];
  return (path, queryParams) => {
    const route = router.serializeUrl(router.createUrlTree([path], { queryParams }));
    return new URL(place.prepareExternalUrl(route), location.href).href;
  };
}
