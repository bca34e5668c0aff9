import { Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fromEvent, map, merge, timer } from 'rxjs';
import { LocalTime, localTimeOf } from '../../engine/daily';

/** Milliseconds between looks at the clock. */
const CLOCK_CHECK = 30_000;

/** The present moment, near enough to notice midnight. Needs an injection context. */
export function watchClock(): Signal<LocalTime> {
  // A sleeping device runs no timer, so the clock is also read whenever the page is looked at.
  return toSignal(
    merge(
      timer(0, CLOCK_CHECK),
      fromEvent(document, 'visibilitychange'),
      fromEvent(window, 'focus'),
    ).pipe(map(() => localTimeOf(new Date()))),
    { initialValue: localTimeOf(new Date()) },
  );
}
