import { Injectable, inject } from '@angular/core';
import {
  DOUBLE_PLAY,
  DoublePlay,
  DoublePlayEvent,
  DoublePlayView,
} from '../../../engine/rounds/double-play/double-play';
import { SoundService } from '../../shared/sound/sound.service';
import { Beat } from '../../shared/timeline';
import { BonusDirector, BonusScene, wholeSeconds } from '../bonus/bonus-director';
import { SETTING_UP, TICK, atRest, beatsFor } from './beats';

@Injectable()
export class DoublePlayDirector extends BonusDirector<DoublePlay, BonusScene> {
  private readonly sound = inject(SoundService);

  constructor() {
    super(DOUBLE_PLAY, SETTING_UP);
    this.follow();
  }

  protected atRest(view: DoublePlayView): BonusScene {
    return atRest(view, this.player());
  }

  protected beatsFor(
    events: readonly DoublePlayEvent[],
    view: DoublePlayView,
    before: DoublePlayView,
  ): Beat<BonusScene>[] {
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
