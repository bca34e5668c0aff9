import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { PrizePicturesService } from '../../data/library/prize-pictures.service';

/** A square's picture as the wall shows it. It is decoration: say its name beside it. */
@Component({
  selector: 'app-emblem',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    @use '../../shared/ui/emblems';

    :host {
      display: block;
      border-radius: calc(var(--small-radius) * 0.6);
      background: var(--paper);
    }

    @each $kind, $light, $dark in emblems.$rays {
      :host([data-emblem='#{$kind}']) {
        background: repeating-conic-gradient($light 0 15deg, $dark 0 30deg);
      }
    }

    img {
      display: block;
      width: 100%;
      height: 100%;
      padding: 5%;
      object-fit: contain;
    }
  `,
  host: { '[attr.data-emblem]': 'drawing()' },
  template: `
    @if (pictures.address(drawing()); as address) {
      <img alt="" [src]="address" />
    }
  `,
})
export class EmblemComponent {
  readonly drawing = input.required<string>();

  protected readonly pictures = inject(PrizePicturesService);

  constructor() {
    this.pictures.fetch();
  }
}
