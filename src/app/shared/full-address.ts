import { Location } from '@angular/common';
import { inject } from '@angular/core';
import { Params, Router } from '@angular/router';
import { renderSVG } from 'uqr';
import { isLoopback } from '../../engine/loopback';
import { svgAddress } from './svg-address';

/** Makes the address that opens one of our pages on another device. Needs an injection context. */
export function injectFullAddress(): (path: string, queryParams: Params) => string {
  const [router, site] = [inject(Router), inject(Location)];
  return (path, queryParams) => {
    const route = router.serializeUrl(router.createUrlTree([path], { queryParams }));
    return new URL(site.prepareExternalUrl(route), location.href).href;
  };
}

/** The address of its picture. */
export function qrCodeOf(address: string): string {
  return svgAddress(renderSVG(address, { border: 4 }));
}

/** False if the address would lead any other device back to itself. */
export function isReachable(address: string): boolean {
  return !isLoopback(new URL(address).hostname);
}
