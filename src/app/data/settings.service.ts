import { DOCUMENT, Injectable, computed, effect, inject } from '@angular/core';
import { SoundOptions } from '../shared/sound/soundtrack';
import { SoundService } from '../shared/sound/sound.service';
import { READING_TIME, SETTINGS, Settings } from './settings';
import { injectStore } from './storage/local-storage.service';

/** The player's options. It keeps the page's look and its sound in step with them. */
@Injectable({ providedIn: 'root' })
export class SettingsService {
  private readonly store = injectStore(SETTINGS);

  readonly current = this.store.value;
  readonly look = computed(() => this.current().look);
  readonly twoTone = computed(() => this.current().twoTone);
  readonly readingTime = computed(() => READING_TIME[this.current().pace]);
  readonly soundOptions = computed((): SoundOptions => {
    const { look, music = true, announcer = false } = this.current();
    return { look, music, announcer };
  });

  constructor() {
    const page = inject(DOCUMENT);
    const speaker = inject(SoundService);
    effect(() => {
      const { look, sound, volume } = this.current();
      page.documentElement.setAttribute('data-look', look);
      // Fetched while the page is built, so that the board is not laid out in another font first.
      page.fonts.load(`1em 'Studio ${look}'`).catch(() => undefined);
      speaker.volume = sound ? volume / 100 : 0;
      speaker.options = this.soundOptions();
    });
  }

  change(change: Partial<Settings>): void {
    this.store.update((stored) => ({ ...stored, ...change }));
  }

  reset(): void {
    this.change(SETTINGS.initial);
  }
}
