import { Signal, computed, effect, signal, untracked } from '@angular/core';

export interface Loading<T> {
  /** Undefined until it has come. */
  readonly value: Signal<T | undefined>;
  readonly error: Signal<Error | undefined>;
  reload(): void;
}

/**
 * Loads what is `wanted`, afresh whenever that changes, and nothing while it is undefined. Angular's
 * `resource` would do, but the bundler puts it in the first script. Needs an injection context.
 */
export function loading<T, Wanted = null>(
  load: (wanted: Wanted) => Promise<T>,
  wanted: () => Wanted | undefined = () => null as Wanted,
): Loading<T> {
  const [latest, tries] = [computed(wanted), signal(0)];
  // Each request has an outcome of its own, so a late answer to an earlier one is never seen.
  const request = computed(() => ({
    wanted: latest(),
    tries: tries(),
    outcome: signal<{ value?: T; error?: Error }>({}),
  }));
  effect(async () => {
    const { wanted, outcome } = request();
    if (wanted === undefined) return;
    try {
      outcome.set({ value: await untracked(() => load(wanted)) });
    } catch (error) {
      outcome.set({ error: error as Error });
    }
  });
  return {
    value: computed(() => request().outcome().value),
    error: computed(() => request().outcome().error),
    reload: () => tries.update((count) => count + 1),
  };
}
