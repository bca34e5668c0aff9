import { Injectable, InjectionToken, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, merge } from 'rxjs';
import { Cue, synthesise } from './synth';

export const NEW_AUDIO_CONTEXT = new InjectionToken<() => AudioContext>('audio', {
  factory: () => () => new AudioContext(),
});

/** Sound is a courtesy: whatever goes wrong here, play goes on in silence. */
@Injectable({ providedIn: 'root' })
export class SoundService {
  private readonly newContext = inject(NEW_AUDIO_CONTEXT);
  private context?: AudioContext;
  /** Just after a gesture, the context may still be starting. */
  private waking = false;

  /** From 0 to 1. */
  volume = 0;

  constructor() {
    const gestures = ['pointerdown', 'click', 'keydown'].map((type) =>
      fromEvent(document, type, { capture: true }),
    );
    merge(...gestures)
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.wake());
  }

  play(cue: Cue): void {
    const { context, volume, waking } = this;
    this.waking = false;
    // Cues given to a stopped context would all sound at once when it resumes.
    if (volume === 0 || !context || (context.state !== 'running' && !waking)) return;
    try {
      synthesise(context, cue, volume ** 2);
    } catch {
      this.context = undefined;
    }
  }

  private wake(): void {
    if (this.volume === 0 || this.context?.state === 'running') return;
    try {
      if (!this.context || this.context.state === 'closed') this.context = this.newContext();
      this.waking = true;
      this.context.resume().catch(() => (this.waking = false));
    } catch {
      this.context = undefined;
    }
  }
}
