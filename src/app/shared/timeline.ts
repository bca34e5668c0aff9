import { DestroyRef, Signal, WritableSignal, inject, signal } from '@angular/core';
import {
  EMPTY,
  NEVER,
  Observable,
  Subscription,
  concat,
  defer,
  finalize,
  race,
  switchMap,
  take,
  timer,
} from 'rxjs';
import { Cue } from './sound/cues';
import { Sting } from './sound/music/arrangements';
import { SoundService } from './sound/sound.service';
import { Speech } from './sound/speech';
import { STAGE_IN_VIEW } from './stage-in-view';

/** Show this, sound that, hold this long. */
export interface Beat<Scene> {
  readonly show?: (scene: Scene) => Partial<Scene>;
  readonly sound?: Cue;
  /** Played in place of the sound, if music is on. */
  readonly sting?: Sting;
  /** Spoken, if the announcer is on. */
  readonly speak?: Speech;
  /** Milliseconds before the next beat. */
  readonly hold?: number;
  /** Ends the hold early. */
  readonly cutBy?: Observable<unknown>;
  /** In place of a hold: the next beat waits for this to emit. */
  readonly until?: Observable<unknown>;
}

/** Emits once `duration` has passed with the page in view. */
function watchedDelay(duration: number, visible: Observable<boolean>): Observable<unknown> {
  return defer(() => {
    let left = duration;
    return visible.pipe(
      switchMap((watching) => {
        if (!watching) return NEVER;
        const since = Date.now();
        return timer(Math.max(0, left)).pipe(finalize(() => (left -= Date.now() - since)));
      }),
      take(1),
    );
  });
}

/**
 * A game's clock: it plays beats onto a scene. Create it in an injection context; it
 * stops when that context is destroyed.
 */
export class Timeline<Scene> {
  private readonly sound = inject(SoundService);
  private readonly visible = inject(STAGE_IN_VIEW);
  private readonly shown: WritableSignal<Scene>;
  private playing = Subscription.EMPTY;

  readonly scene: Signal<Scene>;

  constructor(opening: Scene) {
    this.shown = signal(opening);
    this.scene = this.shown.asReadonly();
    inject(DestroyRef).onDestroy(() => this.stop());
  }

  /** Replaces whatever was playing. Beats up to the first hold happen before this returns. */
  play(beats: readonly Beat<Scene>[], then?: () => void): void {
    this.stop();
    // Made first, because `then` may start the next sequence before `subscribe` returns.
    const playing = (this.playing = new Subscription());
    const steps = beats.map((beat) => defer(() => this.perform(beat)));
    playing.add(concat(...steps).subscribe({ complete: then }));
  }

  stop(): void {
    this.playing.unsubscribe();
  }

  private perform({
    show,
    sound,
    sting,
    speak,
    hold,
    cutBy = NEVER,
    until,
  }: Beat<Scene>): Observable<unknown> {
    if (show) this.shown.update((scene) => ({ ...scene, ...show(scene) }));
    const stung = sting && this.sound.sting(sting);
    if (sound && !stung) this.sound.play(sound);
    if (speak) this.sound.say(speak);
    if (until) return until.pipe(take(1));
    return hold ? race(watchedDelay(hold, this.visible), cutBy.pipe(take(1))) : EMPTY;
  }
}
