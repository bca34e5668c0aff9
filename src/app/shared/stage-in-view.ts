import { InjectionToken, inject } from '@angular/core';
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
