import { Signal, computed, effect, linkedSignal, signal, untracked } from '@angular/core';
import type { ClockReading } from '../../../../engine/room/protocol';
import { TURN_TIME } from '../../../data/host-desk';
import { injectStore } from '../../../data/storage/local-storage.service';
import { Timeline } from '../../../shared/timeline';

/** Milliseconds. A pause or a reload gives back less than this. */
const TICK = 250;

export interface ClockSetting {
  /** With 0 there is no clock. */
  readonly length: Signal<number>;
  /** Names the turn, the same after a reload. The clock starts afresh whenever this changes. */
  readonly turn: Signal<string>;
  readonly running: Signal<boolean>;
}

/** Counts a turn's seconds down while the stage is in view. Needs an injection context. */
export class TurnClock {
  private readonly timeline = new Timeline({});
  private readonly stored = injectStore(TURN_TIME);
  private readonly restarts = signal(0);
  private readonly turn = computed(() => `${this.setting.turn()},${this.setting.length()}`);
  private readonly start = computed(() => ({ turn: this.turn(), restarts: this.restarts() }));
  private readonly left = linkedSignal((): number => {
    const { turn } = this.start();
    const stored = untracked(this.stored.value);
    return stored?.turn === turn ? stored.left : this.setting.length() * 1000;
  });

  readonly seconds = computed(() => Math.ceil(this.left() / 1000));
  /** From 1 down to 0. */
  readonly share = computed(() => this.left() / (this.setting.length() * 1000 || 1));
  /** Changes when the clock is started, stopped or reset, and not as it ticks. */
  readonly reading = computed((): ClockReading => {
    const { length, running } = this.setting;
    this.start();
    return length() ? { left: untracked(this.left), running: running() } : null;
  });

  constructor(
    private readonly setting: ClockSetting,
    private readonly timeUp: () => void,
  ) {
    effect((onCleanup) => {
      this.start();
      if (setting.running() && setting.length()) untracked(() => this.tick());
      onCleanup(() => this.timeline.stop());
    });
  }

  restart(): void {
    this.stored.update(() => null);
    this.restarts.update((count) => count + 1);
  }

  private tick(): void {
    this.timeline.play([{ hold: TICK }], () => {
      // The effect that stops it may not have run yet.
      if (!this.setting.running()) return;
      const left = Math.max(0, this.left() - TICK);
      this.left.set(left);
      this.stored.update(() => (left ? { turn: this.turn(), left } : null));
      if (left) this.tick();
      else this.timeUp();
    });
  }
}
