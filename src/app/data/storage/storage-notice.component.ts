import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { LocalStorageService, StorageTrouble } from './local-storage.service';

const CAUSES: Readonly<Record<StorageTrouble, string>> = {
  blocked: 'this browser blocks storage',
  full: 'this browser’s storage is full',
  damaged: 'some stored data is damaged, and has been left as it is',
  newer: 'some stored data is from a newer version, and has been left as it is',
};

@Component({
  selector: 'app-storage-notice',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'status' },
  template: `
    @if (cause(); as cause) {
      <p class="notice">
        <span>The game cannot save: {{ cause }}. You can still play.</span>
        <button type="button" class="button" (click)="dismiss()">OK</button>
      </p>
    }
  `,
})
export class StorageNoticeComponent {
  private readonly trouble = inject(LocalStorageService).trouble;
  /** Each kind is said once. */
  private readonly dismissed = signal<readonly (StorageTrouble | null)[]>([]);

  protected readonly cause = computed(() => {
    const trouble = this.trouble();
    return trouble && !this.dismissed().includes(trouble) ? CAUSES[trouble] : null;
  });

  protected dismiss(): void {
    this.dismissed.update((kinds) => [...kinds, this.trouble()]);
  }
}
