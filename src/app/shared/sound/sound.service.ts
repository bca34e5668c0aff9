import { DestroyRef, Injectable, InjectionToken, inject } from '@angular/core';
import { fromEvent, merge } from 'rxjs';
import { SettingsService } from '../../data/settings.service';
import { Cue, synthesise } from './synth';

export const NEW_AUDIO_CONTEXT = new InjectionToken<() => AudioContext>('audio', {
  factory: () => () => new AudioContext(),
});

/** Sound is a courtesy: whatever goes wrong here, play goes on in silence. */
@Injectable({ providedIn: 'root' })
export class SoundService {
  private readonly settings = inject(SettingsService).current;
  private readonly newContext = inject(NEW_AUDIO_CONTEXT);
  private context?: AudioContext;
  /** Just after a gesture, the context may still be starting. */
  private waking = false;

  constructor() {
    const gestures = ['pointerdown', 'click', 'keydown'].map((type) =>
      fromEvent(document, type, { capture: true }),
    );
    const listening = merge(...gestures).subscribe(() => this.wake());
    inject(DestroyRef).onDestroy(() => listening.unsubscribe());
  }

  play(cue: Cue): void {
    const { sound, volume } = this.settings();
    const { context, waking } = this;
    this.waking = false;
    // Cues given to a stopped context would all sound at once when it resumes.
    if (!sound || volume === 0 || !context || (context.state !== 'running' && !waking)) return;
    try {
      synthesise(context, cue, (volume / 100) ** 2);
    } catch {
      this.context = undefined;
    }
  }

  private wake(): void {
    if (!this.settings().sound || this.context?.state === 'running') return;
    try {
      if (!this.context || this.context.state === 'closed') this.context = this.newContext();
      this.waking = true;
      this.context.resume().catch(() => (this.waking = false));
    } catch {
      this.context = undefined;
    }
  }
}
