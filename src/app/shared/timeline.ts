import { DestroyRef, InjectionToken, Signal, WritableSignal, inject, signal } from '@angular/core';
import {
  BehaviorSubject,
  EMPTY,
  NEVER,
  Observable,
  Subscription,
  concat,
  defer,
  finalize,
  fromEvent,
  map,
  merge,
  switchMap,
  take,
  timer,
} from 'rxjs';
import { Cue } from './sound/synth';
import { SoundService } from './sound/sound.service';

/** Show this, sound that, hold this long. */
export interface Beat<Scene> {
  readonly show?: (scene: Scene) => Partial<Scene>;
  readonly sound?: Cue;
  /** Milliseconds before the next beat. */
  readonly hold?: number;
}

export const OPEN_DIALOGS = new InjectionToken('dialogs', {
  factory: () => new BehaviorSubject(0),
});

/** Whether the stage is in view: its tab is showing, and no dialog covers it. Emits at once. */
export const PAGE_VISIBLE = new InjectionToken<Observable<boolean>>('page visible', {
  factory: () => {
    const dialogs = inject(OPEN_DIALOGS);
    return merge(dialogs, fromEvent(document, 'visibilitychange')).pipe(
      map(() => !document.hidden && dialogs.value === 0),
    );
  },
});

/** Emits once `duration` has passed with the page in view. */
export function watchedDelay(duration: number, visible: Observable<boolean>): Observable<unknown> {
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
 * The only clock of a game: it plays beats onto a scene. Create it in an injection context; it
 * stops when that context is destroyed.
 */
export class Timeline<Scene> {
  private readonly sound = inject(SoundService);
  private readonly visible = inject(PAGE_VISIBLE);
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

  private perform({ show, sound, hold }: Beat<Scene>): Observable<unknown> {
    if (show) this.shown.update((scene) => ({ ...scene, ...show(scene) }));
    if (sound) this.sound.play(sound);
    return hold ? watchedDelay(hold, this.visible) : EMPTY;
  }
}
