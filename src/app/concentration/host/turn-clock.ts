import { Signal, computed, effect, linkedSignal, untracked } from '@angular/core';
import type { ClockReading } from '../../../engine/room/protocol';
import { Timeline } from '../../shared/timeline';

/** Milliseconds. A pause gives back less than this. */
const TICK = 250;

export interface ClockSetting {
  /** With 0 there is no clock. */
  readonly length: Signal<number>;
  /** The clock starts afresh whenever this changes. */
  readonly turn: Signal<string>;
  readonly running: Signal<boolean>;
}

/** Counts a turn's seconds down while the stage is in view. Needs an injection context. */
export class TurnClock {
  private readonly timeline = new Timeline({});
  private readonly left = linkedSignal({
    source: () => [this.setting.turn(), this.setting.length()],
    computation: (): number => this.setting.length() * 1000,
  });

  readonly seconds = computed(() => Math.ceil(this.left() / 1000));
  /** From 1 down to 0. */
  readonly share = computed(() => this.left() / (this.setting.length() * 1000 || 1));
  /** Changes when the clock is started, stopped or reset, and not as it ticks. */
  readonly reading = computed((): ClockReading => {
    const { turn, length, running } = this.setting;
    turn();
    return length() ? { left: untracked(this.left), running: running() } : null;
  });

  constructor(
    private readonly setting: ClockSetting,
    private readonly timeUp: () => void,
  ) {
    effect((onCleanup) => {
      setting.turn();
      if (setting.running() && setting.length()) untracked(() => this.tick());
      onCleanup(() => this.timeline.stop());
    });
  }

  private tick(): void {
    this.timeline.play([{ hold: TICK }], () => {
      // The effect that stops it may not have run yet.
      if (!this.setting.running()) return;
      this.left.update((left) => Math.max(0, left - TICK));
      if (this.left()) this.tick();
      else this.timeUp();
    });
  }
}
