import { Signal, computed, effect, inject, signal } from '@angular/core';
import { SettingsService } from '../../data/settings.service';
import { renderRebus } from '../../../engine/rebus/art/render';
import { Artwork } from '../../data/library/library.service';

/** The address of the artwork as an image in the player's chosen tones. Needs an injection context. */
export function rebusUrl(artwork: () => Artwork | null | undefined): Signal<string | null> {
  const settings = inject(SettingsService).current;
  const twoTone = computed(() => settings().twoTone);
  const url = signal<string | null>(null);
  effect((onCleanup) => {
    const art = artwork();
    if (!art) return url.set(null);
    const svg = renderRebus(art.layout, art.pictures, twoTone());
    const address = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
    url.set(address);
    onCleanup(() => URL.revokeObjectURL(address));
  });
  return url.asReadonly();
}
