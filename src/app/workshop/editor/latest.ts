import { Signal, effect, signal } from '@angular/core';

/**
 * The answer to the latest question. `ask` runs again when a signal it reads changes; answers that
 * have been overtaken are dropped. Needs an injection context.
 */
export function latest<T>(ask: () => Promise<T> | T, otherwise: T): Signal<T> {
  const answer = signal(otherwise);
  effect((onCleanup) => {
    let wanted = true;
    onCleanup(() => (wanted = false));
    void Promise.resolve(ask())
      .catch(() => otherwise)
      .then((value) => wanted && answer.set(value));
  });
  return answer.asReadonly();
}
