import { Injectable, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { DoublePlayEvent, DoublePlayView } from '../../../engine/rounds/double-play/double-play';
import { LiveDoublePlay } from '../../live-game/live-bonus-round';
import { SoundService } from '../../shared/sound/sound.service';
import { Timeline } from '../../shared/timeline';
import { wholeSeconds } from '../bonus/bonus-clock.component';
import { DoublePlayScene, SETTING_UP, TICK, atRest, beatsFor } from './beats';

/** Plays a live Double Play's updates out as beats, and holds the scene. */
@Injectable()
export class DoublePlayDirector {
  private readonly live = inject(LiveDoublePlay);
  private readonly sound = inject(SoundService);
  private readonly timeline = new Timeline<DoublePlayScene>(SETTING_UP);
  private readonly latest = signal<DoublePlayView | null>(null);

  readonly scene = this.timeline.scene;
  readonly view = this.latest.asReadonly();
  readonly seconds = computed(() => wholeSeconds(this.view()?.timeLeft ?? null));

  constructor() {
    this.live.updates
      .pipe(takeUntilDestroyed())
      .subscribe(({ view, event }) => this.show(view, event));
  }

  skipCelebration(): void {
    if (this.scene().celebrating) this.show(this.view());
  }

  private show(view: DoublePlayView | null, event?: DoublePlayEvent): void {
    const [before, seconds, player] = [this.view(), this.seconds(), this.live.player()];
    this.latest.set(view);
    // A stage that arrives in mid-round has no scene for the event to change.
    if (!view || !event || !before) {
      return this.timeline.play([{ show: () => (view ? atRest(view, player) : SETTING_UP) }]);
    }
    if (event.type === 'ticked' && this.seconds() !== seconds) this.sound.play(TICK);
    const beats = beatsFor(event, view, player);
    const bringsSecondRebus = event.type === 'right' && !view.outcome;
    if (!beats.length) return;
    this.timeline.play(beats, () => {
      if (bringsSecondRebus && this.live.mayAct()) this.live.send({ type: 'start' });
    });
  }
}
