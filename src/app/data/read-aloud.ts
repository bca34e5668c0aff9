import { DestroyRef, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { NEVER, fromEvent } from 'rxjs';
import { SpeechPart } from '../shared/sound/speech';
import { Voice, browserSpeech, voiceFor } from '../shared/sound/voice';
import { SettingsService } from './settings.service';

/**
 * Reads words out when a player asks, whether or not the announcer is on. Create it in an injection
 * context; it stops when that context is destroyed.
 */
export class ReadAloud {
  private readonly settings = inject(SettingsService).current;
  private readonly voice = new Voice();
  private readonly speech = browserSpeech();
  /** The list of voices may arrive later. */
  private readonly voicesChanged = toSignal(
    this.speech ? fromEvent(this.speech, 'voiceschanged') : NEVER,
  );

  constructor() {
    inject(DestroyRef).onDestroy(() => this.voice.hush());
  }

  /** Whether anything would be heard. A template or a `computed` follows it. */
  canRead(parts: readonly SpeechPart[]): boolean {
    this.voicesChanged();
    const { sound, volume } = this.settings();
    return sound && volume > 0 && parts.some((part) => part.text && voiceFor(part));
  }

  /** Call it from the tap, since iOS speaks for nothing else. */
  read(parts: readonly SpeechPart[]): void {
    if (this.canRead(parts)) this.voice.say(parts, this.settings().volume / 100);
  }
}
