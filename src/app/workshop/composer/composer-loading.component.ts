import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { ComposerService } from './composer.service';

/** Starts loading the composer's dictionary, and shows how that goes. */
@Component({
  selector: 'app-composer-loading',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[class.away]': 'unseen()' },
  styles: `
    :host {
      display: contents;
    }

    :host(.away) {
      display: none;
    }

    progress {
      width: 100%;
      accent-color: var(--accent);
    }
  `,
  template: `
    @if (composer.loaded()) {
      <!-- Whoever asked for it last, an earlier failure is over. -->
    } @else if (error()) {
      <p class="error" role="alert">
        {{ error() }} <button type="button" class="link" (click)="load()">Try again</button>
      </p>
    } @else {
      <label class="quiet"
        >Loading the dictionary… <progress [value]="composer.progress()"></progress
      ></label>
    }
  `,
})
export class ComposerLoadingComponent {
  /** Loads ahead, for someone who may never need it. */
  readonly unseen = input(false);

  protected readonly composer = inject(ComposerService);
  protected readonly error = signal('');

  constructor() {
    this.load();
  }

  protected load(): void {
    this.error.set('');
    this.composer.load().catch((error: Error) => this.error.set(error.message));
  }
}
