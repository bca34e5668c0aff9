import { DOCUMENT, Injectable, effect, inject, signal } from '@angular/core';
import { LocalStorageService } from './storage/local-storage.service';
import { SETTINGS, Settings } from './settings';

@Injectable({ providedIn: 'root' })
export class SettingsService {
  private readonly storage = inject(LocalStorageService);
  private readonly settings = signal(this.storage.read(SETTINGS));

  readonly current = this.settings.asReadonly();

  constructor() {
    const page = inject(DOCUMENT).documentElement;
    effect(() => page.setAttribute('data-look', this.settings().look));
  }

  change(change: Partial<Settings>): void {
    this.settings.set(this.storage.update(SETTINGS, (stored) => ({ ...stored, ...change })));
  }

  refresh(): void {
    this.settings.set(this.storage.read(SETTINGS));
  }

  reset(): void {
    this.change(SETTINGS.initial);
  }
}
