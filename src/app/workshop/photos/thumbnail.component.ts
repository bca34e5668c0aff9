import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { PrizePicturesService } from '../../data/library/prize-pictures.service';

/** A small copy of a stored photo. */
@Component({
  selector: 'app-thumbnail',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host,
    img {
      display: block;
      aspect-ratio: 10 / 9;
      border-radius: 0.3em;
      background: #0005;
    }

    img {
      width: 100%;
    }
  `,
  template: `
    @if (pictures.address('@' + photo()); as address) {
      <img [src]="address" [alt]="pictures.description('@' + photo()) ?? ''" />
    }
  `,
})
export class ThumbnailComponent {
  readonly photo = input.required<string>();

  protected readonly pictures = inject(PrizePicturesService);
}
