import { computed, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RoundEvent } from '../../../engine/rounds/car/car-round';
import { CarView, LiveCarRound } from '../../live-game/live-bonus-round';
import { Timeline } from '../../shared/timeline';
import { wholeSeconds } from '../bonus/bonus-clock.component';
import { CarScene, READY, atRest, beatsFor, underWay } from './beats';

/** Plays a car round's updates out as beats, and holds the scene. Needs an injection context. */
export class CarShow {
  private readonly timeline = new Timeline<CarScene>(READY);
  private readonly view = signal<CarView | null>(null);

  readonly scene = this.timeline.scene;
  readonly clock = computed(() => this.view()?.clock ?? 'standard');
  /** Whole seconds, rounded up; null with the clock off. */
  readonly seconds = computed(() => wholeSeconds(this.view()?.timeLeft ?? null));

  constructor(private readonly live: LiveCarRound) {
    live.updates.pipe(takeUntilDestroyed()).subscribe(({ view, event }) => this.show(view, event));
  }

  call(square: number): void {
    if (this.scene().phase === 'call' && this.live.mayAct())
      this.live.send({ type: 'call', square });
  }

  skipCelebration(): void {
    if (this.scene().celebrating) this.show(this.view());
  }

  private show(view: CarView | null, event?: RoundEvent): void {
    // A stage that arrives in mid-round has no scene for the event to change.
    const following = this.view()?.status === 'running';
    this.view.set(view);
    const beats =
      view && event && following
        ? beatsFor(event, view, this.live.player())
        : [{ show: () => this.standing(view) }];
    // A tick has no beats, and must not cut a hold short.
    if (beats.length) this.timeline.play(beats);
  }

  private standing(view: CarView | null): CarScene {
    if (!view || view.status === 'ready') return READY;
    const running = view.status === 'running' && !view.outcome;
    return running ? underWay(view) : atRest(view, this.live.player());
  }
}
