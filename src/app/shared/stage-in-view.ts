import { DestroyRef, InjectionToken, inject } from '@angular/core';
import { BehaviorSubject, Observable, fromEvent, map, merge } from 'rxjs';

export const OPEN_DIALOGS = new InjectionToken('dialogs', {
  factory: () => new BehaviorSubject(0),
});

/** Whether the stage is in view: its tab is showing, and no dialog covers it. Emits at once. */
export const STAGE_IN_VIEW = new InjectionToken<Observable<boolean>>('stage in view', {
  factory: () => {
    const dialogs = inject(OPEN_DIALOGS);
    return merge(dialogs, fromEvent(document, 'visibilitychange')).pipe(
      map(() => !document.hidden && dialogs.value === 0),
    );
  },
});

/** Pauses play for as long as the caller is on the page. Needs an injection context. */
export function coverStage(): void {
  const open = inject(OPEN_DIALOGS);
  open.next(open.value + 1);
  inject(DestroyRef).onDestroy(() => open.next(open.value - 1));
}
