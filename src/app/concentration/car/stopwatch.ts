import { DestroyRef, inject } from '@angular/core';
import { NEVER, Subscription, interval, map, startWith, switchMap } from 'rxjs';
import { STAGE_IN_VIEW } from '../../shared/stage-in-view';

const TICK = 100;

/** Reports the milliseconds that pass with the page in view. Create it in an injection context. */
export class Stopwatch {
  private readonly visible = inject(STAGE_IN_VIEW);
  private running = Subscription.EMPTY;
  /** When time was last reported; null while none is being counted. */
  private since: number | null = null;

  constructor(private readonly report: (milliseconds: number) => void) {
    inject(DestroyRef).onDestroy(() => this.stop());
  }

  start(): void {
    this.stop();
    const ticks = this.visible.pipe(
      switchMap((watching) =>
        (watching ? interval(TICK) : NEVER).pipe(
          map(() => watching),
          startWith(watching),
        ),
      ),
    );
    this.running = ticks.subscribe((watching) => this.lap(watching));
  }

  /** Reports the time since the last tick, so that a call is judged at the moment it is made. */
  catchUp(): void {
    this.lap(this.since !== null);
  }

  stop(): void {
    this.running.unsubscribe();
    this.since = null;
  }

  private lap(counting: boolean): void {
    const [since, now] = [this.since, Date.now()];
    this.since = counting ? now : null;
    if (since !== null) this.report(now - since);
  }
}
