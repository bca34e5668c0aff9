import { Signal, computed, signal } from '@angular/core';

const STEP = 24;

/** The start of a long list, which grows on request. */
export class ShowMore<T> {
  private readonly extra = signal(0);

  readonly shown = computed(() => this.all().slice(0, this.first + this.extra()));
  readonly hidden = computed(() => this.all().length - this.shown().length);

  constructor(
    private readonly all: Signal<readonly T[]>,
    private readonly first: number,
  ) {}

  more(): void {
    this.extra.update((extra) => extra + STEP);
  }
}
