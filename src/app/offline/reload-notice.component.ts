import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { OfflineCopyService } from './offline-copy.service';

/**
 * Speaks when the browser has dropped a file of this build that the host no longer has. Only a reload
 * mends that, and the player chooses when.
 */
@Component({
  selector: 'app-reload-notice',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'status' },
  template: `
    @if (copy.broken()) {
      <p class="notice">
        <span>Part of this version of the game is gone. Reload to get the new one.</span>
        <button type="button" class="button primary" (click)="copy.reloadWithUpdate()">
          Reload
        </button>
        <button type="button" class="button" (click)="copy.broken.set(false)">Later</button>
      </p>
    }
  `,
})
export class ReloadNoticeComponent {
  protected readonly copy = inject(OfflineCopyService);
}
