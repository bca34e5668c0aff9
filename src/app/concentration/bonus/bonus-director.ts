import { computed } from '@angular/core';
import { Clock } from '../../../engine/rounds/clock';
import { RoundTypes } from '../../../engine/rounds/round';
import { Director } from '../director';

/** Milliseconds. */
export const CELEBRATION = 5400;
/** Long enough that a last hurried Enter does not land on Play again. */
export const CURTAIN = 700;

export interface BonusScene {
  /** `ready` is behind the Start button, `paused` behind Resume. `call` takes the player's moves. */
  readonly phase: 'ready' | 'paused' | 'call' | 'wait' | 'over';
  readonly news: string;
  readonly celebrating: boolean;
}

interface TimedRound extends RoundTypes {
  view: { readonly clock: Clock; readonly timeLeft: number | null; readonly hosted?: boolean };
}

/** What the bonus desk sends, and so what every bonus round must take. */
export interface BonusRound extends TimedRound {
  intent: { readonly type: 'start' } | { readonly type: 'choose-clock'; readonly clock: Clock };
}

/** For a round that one player starts, and plays against a clock. */
export abstract class BonusDirector<
  Round extends TimedRound,
  Scene extends BonusScene,
> extends Director<Round, Scene> {
  readonly seconds = computed(() => wholeSeconds(this.view()?.timeLeft ?? null));
  /** A host runs the round from this device. */
  readonly hosting = computed(
    () => this.mayAct() && !!this.view()?.isHost && this.view()?.hosted !== false,
  );

  skipCelebration(): void {
    if (this.scene().celebrating) this.interject();
  }
}

/** Rounded up; null with the clock off. */
export function wholeSeconds(milliseconds: number | null): number | null {
  return milliseconds === null ? null : Math.ceil(milliseconds / 1000);
}
