import { Injectable, computed, inject } from '@angular/core';
import {
  DOUBLE_PLAY,
  DoublePlay,
  DoublePlayEvent,
  DoublePlayView,
} from '../../../engine/rounds/double-play/double-play';
import { SoundService } from '../../shared/sound/sound.service';
import { Beat } from '../../shared/timeline';
import { wholeSeconds } from '../bonus/bonus-clock.component';
import { Director } from '../director';
import { DoublePlayScene, SETTING_UP, TICK, atRest, beatsFor } from './beats';

@Injectable()
export class DoublePlayDirector extends Director<DoublePlay, DoublePlayScene> {
  private readonly sound = inject(SoundService);

  readonly seconds = computed(() => wholeSeconds(this.view()?.timeLeft ?? null));

  constructor() {
    super(DOUBLE_PLAY, SETTING_UP);
    this.follow();
  }

  skipCelebration(): void {
    if (this.scene().celebrating) this.interject();
  }

  protected atRest(view: DoublePlayView): DoublePlayScene {
    return atRest(view, this.player());
  }

  protected beatsFor(
    events: readonly DoublePlayEvent[],
    view: DoublePlayView,
    before: DoublePlayView,
  ): Beat<DoublePlayScene>[] {
    const event = events[events.length - 1];
    const isNewSecond = this.seconds() !== wholeSeconds(before.timeLeft);
    if (event.type === 'ticked' && isNewSecond) this.sound.play(TICK);
    return beatsFor(event, view, this.player());
  }

  /** The second rebus follows the first by itself. */
  protected override playedOut(events: readonly DoublePlayEvent[]): void {
    if (events.at(-1)?.type === 'right' && !this.view()?.outcome) this.send({ type: 'start' });
  }
}
