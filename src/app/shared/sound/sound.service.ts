import { Injectable, InjectionToken, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, merge } from 'rxjs';
import { Cue, synthesise } from './synth';

export const NEW_AUDIO_CONTEXT = new InjectionToken<() => AudioContext>('audio', {
  factory: () => () => new AudioContext(),
});

/** Only Safari has it, and TypeScript does not know it yet. */
interface AudioSession {
  type: 'auto' | 'playback';
}

/** Sound is a courtesy: whatever goes wrong here, play goes on in silence. */
@Injectable({ providedIn: 'root' })
export class SoundService {
  private readonly newContext = inject(NEW_AUDIO_CONTEXT);
  private context?: AudioContext;
  /** Just after a gesture, the context may still be starting. */
  private waking = false;
  private level = 0;

  constructor() {
    const gestures = ['pointerdown', 'click', 'keydown'].map((type) =>
      fromEvent(document, type, { capture: true }),
    );
    merge(...gestures)
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.wake());
  }

  /** From 0 to 1. */
  set volume(level: number) {
    this.level = level;
    // iOS's silent switch mutes Web Audio unless it is `playback`, which also pauses other apps'
    // music. So that is asked for only while sound is on.
    const { audioSession } = navigator as { audioSession?: AudioSession };
    if (audioSession) audioSession.type = level > 0 ? 'playback' : 'auto';
    if (level === 0 && this.context?.state === 'running')
      this.context.suspend().catch(() => undefined);
  }

  play(cue: Cue): void {
    const { context, level, waking } = this;
    this.waking = false;
    // Cues given to a stopped context would all sound at once when it resumes.
    if (level === 0 || !context || (context.state !== 'running' && !waking)) return;
    try {
      synthesise(context, cue, level ** 2);
    } catch {
      this.context = undefined;
    }
  }

  private wake(): void {
    if (this.level === 0 || this.context?.state === 'running') return;
    try {
      if (!this.context || this.context.state === 'closed') this.context = this.newContext();
      this.waking = true;
      this.context.resume().catch(() => (this.waking = false));
    } catch {
      this.context = undefined;
    }
  }
}
