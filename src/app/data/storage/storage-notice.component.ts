import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { LocalStorageService, StorageTrouble } from './local-storage.service';

const cannotSave = (cause: string): string => `The game cannot save: ${cause}. You can still play.`;

const NOTICES: Readonly<Record<StorageTrouble, string>> = {
  blocked: cannotSave('this browser blocks storage'),
  full: cannotSave('this browser’s storage is full'),
  damaged: cannotSave('some stored data is damaged, and has been left as it is'),
  newer: cannotSave('some stored data is from a newer version, and has been left as it is'),
  'set-aside':
    'One of the things stored here is damaged, and has been set aside. The rest is safe.',
};

@Component({
  selector: 'app-storage-notice',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'status' },
  template: `
    @if (notice(); as notice) {
      <p class="notice">
        <span>{{ notice }}</span>
        <button type="button" class="button" (click)="dismiss()">OK</button>
      </p>
    }
  `,
})
export class StorageNoticeComponent {
  private readonly trouble = inject(LocalStorageService).trouble;
  /** Each kind is said once. */
  private readonly dismissed = signal<readonly (StorageTrouble | null)[]>([]);

  protected readonly notice = computed(() => {
    const trouble = this.trouble();
    return trouble && !this.dismissed().includes(trouble) ? NOTICES[trouble] : null;
  });

  protected dismiss(): void {
    this.dismissed.update((kinds) => [...kinds, this.trouble()]);
  }
}
