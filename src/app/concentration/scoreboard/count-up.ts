import { Signal, computed, effect, signal, untracked } from '@angular/core';
import { animationFrames, endWith, map, takeWhile } from 'rxjs';
import { prefersReducedMotion } from '../../shared/motion';

const DURATION = 450;

/** Follows `cents` like a meter, in whole dollars on the way. Needs an injection context. */
export function countUp(cents: () => number): Signal<number> {
  const shown = signal<number | null>(null);
  effect((onCleanup) => {
    const to = cents();
    const from = untracked(shown);
    if (from === null || prefersReducedMotion()) return shown.set(to);
    const counting = animationFrames()
      .pipe(
        takeWhile(({ elapsed }) => elapsed < DURATION),
        map(({ elapsed }) => 100 * Math.floor((from + ((to - from) * elapsed) / DURATION) / 100)),
        endWith(to),
      )
      .subscribe((value) => shown.set(value));
    onCleanup(() => counting.unsubscribe());
  });
  return computed(() => shown() ?? 0);
}
