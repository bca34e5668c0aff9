import { DestroyRef, Signal, inject, signal } from '@angular/core';
import { ActivatedRoute, ParamMap } from '@angular/router';

/** The query of the page's link, as it changes. Needs an injection context. */
export function linkQuerySignal(): Signal<ParamMap> {
  const route = inject(ActivatedRoute);
  const query = signal(route.snapshot.queryParamMap);
  const following = route.queryParamMap.subscribe((next) => query.set(next));
  inject(DestroyRef).onDestroy(() => following.unsubscribe());
  return query.asReadonly();
}
