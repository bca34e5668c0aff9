import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Faces } from '../../../engine/side-games/twist';
import { PictureDirective } from '../../data/library/picture.directive';

/** A few small cards, face up. Each is 1em square. */
@Component({
  selector: 'app-twist-sample',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PictureDirective],
  host: { role: 'img', '[attr.aria-label]': 'label()' },
  styles: `
    :host {
      display: flex;
      flex: none;
    }

    .card {
      display: grid;
      place-items: center;
      width: 1em;
      height: 1em;
      border-radius: 0.1em;
      background: var(--paper);
      box-shadow: 0 0.03em 0.09em #000a;
      color: var(--ink);
      rotate: -5deg;

      + .card {
        rotate: 5deg;
      }
    }

    img {
      width: 0.8em;
      height: 0.8em;
    }

    .text {
      font-size: 0.42em;
    }
  `,
  template: `
    @for (face of faces(); track $index) {
      <span class="card">
        @if (face.image) {
          <img alt="" [src]="face.image" />
        } @else if (face.picture) {
          <img alt="" [appPicture]="face.picture" />
        } @else {
          <span class="text">{{ face.text }}</span>
        }
      </span>
    }
  `,
})
export class SampleComponent {
  readonly faces = input.required<Faces>();

  protected readonly label = computed(() =>
    this.faces()
      .map(({ label }) => label)
      .join('; with '),
  );
}
