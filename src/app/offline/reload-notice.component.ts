import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { SwUpdate } from '@angular/service-worker';
import { RELOAD_WITH_UPDATE } from '../shared/links';

/**
 * Speaks when the browser has dropped a file of this build that the host no longer has. Only a reload
 * mends that, and the player chooses when.
 */
@Component({
  selector: 'app-reload-notice',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'status' },
  template: `
    @if (shown()) {
      <p class="notice">
        <span>Part of this version of the game is gone. Reload to get the new one.</span>
        <button type="button" class="button primary" (click)="reload()">Reload</button>
        <button type="button" class="button" (click)="shown.set(false)">Later</button>
      </p>
    }
  `,
})
export class ReloadNoticeComponent {
  private readonly updates = inject(SwUpdate);

  protected readonly reload = inject(RELOAD_WITH_UPDATE);
  protected readonly shown = signal(false);

  constructor() {
    this.updates.unrecoverable.pipe(takeUntilDestroyed()).subscribe(() => this.shown.set(true));
  }
}
