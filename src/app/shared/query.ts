import { DestroyRef, Signal, inject, signal } from '@angular/core';
import { ActivatedRoute, ParamMap } from '@angular/router';

/** Gives the query of the page's link at once, and again on each change. Needs an injection context. */
export function followLinkQuery(use: (query: ParamMap) => void): void {
  const following = inject(ActivatedRoute).queryParamMap.subscribe(use);
  inject(DestroyRef).onDestroy(() => following.unsubscribe());
}

/** The query of the page's link, as it changes. Needs an injection context. */
export function linkQuerySignal(): Signal<ParamMap> {
  const query = signal(inject(ActivatedRoute).snapshot.queryParamMap);
  followLinkQuery((next) => query.set(next));
  return query.asReadonly();
}
