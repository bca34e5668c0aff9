import { ChangeDetectionStrategy, Component, effect, inject, input, signal } from '@angular/core';
import { Artwork, LibraryService } from '../../data/library/library.service';
import { rebusUrl } from './rebus-url';

/** A whole rebus as one image, away from the board. */
@Component({
  selector: 'app-rebus-image',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host,
    img {
      display: block;
      width: 100%;
      aspect-ratio: 10 / 9;
      border-radius: 0.3em;
    }
  `,
  template: `
    @if (url(); as source) {
      <img [src]="source" [alt]="alt()" />
    } @else if (failed()) {
      {{ alt() }}
    }
  `,
})
export class RebusImageComponent {
  readonly rebus = input.required<string>();
  readonly alt = input.required<string>();
  /** Keeps the last rebus up while the next one loads, so that editing does not flicker. */
  readonly steady = input(false);

  readonly artwork = signal<Artwork | null>(null);
  protected readonly url = rebusUrl(this.artwork);
  protected readonly failed = signal(false);

  constructor() {
    const library = inject(LibraryService);
    effect((onCleanup) => {
      let wanted = true;
      onCleanup(() => (wanted = false));
      this.failed.set(false);
      if (!this.steady()) this.artwork.set(null);
      const show = (artwork: Artwork | null): void => {
        if (!wanted) return;
        this.artwork.set(artwork);
        this.failed.set(!artwork);
      };
      library.artwork(this.rebus()).then(show, () => show(null));
    });
  }
}
