import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { ComposerService } from './composer.service';

/** Starts loading the composer's dictionary, and shows how that goes. */
@Component({
  selector: 'app-composer-loading',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: contents;
    }

    progress {
      width: 100%;
      accent-color: var(--accent);
    }
  `,
  template: `
    @if (error()) {
      <p class="error" role="alert">
        {{ error() }} <button type="button" class="link" (click)="load()">Try again</button>
      </p>
    } @else if (!ready()) {
      <label class="quiet"
        >Loading the dictionary… <progress [value]="composer.progress()"></progress
      ></label>
    }
  `,
})
export class ComposerLoadingComponent {
  protected readonly composer = inject(ComposerService);
  protected readonly error = signal('');
  protected readonly ready = signal(this.composer.progress() === 1);

  constructor() {
    this.load();
  }

  protected load(): void {
    this.error.set('');
    this.composer.load().then(
      () => this.ready.set(true),
      (error: Error) => this.error.set(error.message),
    );
  }
}
