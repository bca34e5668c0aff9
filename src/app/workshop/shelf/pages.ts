import { Signal, computed, signal } from '@angular/core';

export interface Pages<T> {
  readonly size: number;
  readonly total: Signal<number>;
  /** The index of the first item shown. It steps back when the last page's last item goes. */
  readonly first: Signal<number>;
  readonly shown: Signal<readonly T[]>;
  /** Shows the page that an index is on. */
  turnTo(index: number): void;
}

export function pagesOf<T>(items: Signal<readonly T[]>, size: number): Pages<T> {
  const wanted = signal(0);
  const total = computed(() => items().length);
  const first = computed(
    () => size * Math.floor(Math.max(0, Math.min(wanted(), total() - 1)) / size),
  );
  const shown = computed(() => items().slice(first(), first() + size));
  return { size, total, first, shown, turnTo: (index) => wanted.set(index) };
}
