import { Signal, computed, effect, signal, untracked } from '@angular/core';
import { prefersReducedMotion } from '../../shared/screen';

/** Follows `cents` like a meter, in whole dollars on the way. Needs an injection context. */
export function countUp(cents: () => number, milliseconds = 450): Signal<number> {
  const shown = signal<number | null>(null);
  effect((onCleanup) => {
    const to = cents();
    const from = untracked(shown);
    if (from === null || prefersReducedMotion()) return shown.set(to);
    const start = performance.now();
    const count = (): void => {
      const done = (performance.now() - start) / milliseconds;
      shown.set(done < 1 ? 100 * Math.floor((from + (to - from) * done) / 100) : to);
      if (done < 1) frame = requestAnimationFrame(count);
    };
    let frame = requestAnimationFrame(count);
    onCleanup(() => cancelAnimationFrame(frame));
  });
  return computed(() => shown() ?? 0);
}
