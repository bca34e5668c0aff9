import { Signal, inject } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, ParamMap } from '@angular/router';

/** The query of the page's link, as it changes. Needs an injection context. */
export function linkQuerySignal(): Signal<ParamMap> {
  return toSignal(inject(ActivatedRoute).queryParamMap, { requireSync: true });
}

/** Gives the query of the page's link at once, and again on each change. Needs an injection context. */
export function followLinkQuery(use: (query: ParamMap) => void): void {
  inject(ActivatedRoute).queryParamMap.pipe(takeUntilDestroyed()).subscribe(use);
}
