import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Card } from '../../../engine/packs/play/pairs';
import { PrizePicturesService } from '../../data/library/prize-pictures.service';
import { ShrinkToFitComponent } from '../ceremony/shrink-to-fit.component';

/** A word or a meaning. It fills its box, in letters up to the size that it inherits. */
@Component({
  selector: 'app-pair-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ShrinkToFitComponent],
  styleUrl: './pair-card.component.scss',
  host: { '[attr.data-side]': 'card().side', '[class.photo]': 'card().photo' },
  template: `
    @if (photo(); as photo) {
      <img [src]="photo.address" [alt]="photo.description" />
    }
    @if (card().text) {
      <app-shrink-to-fit>
        <p dir="auto" [attr.lang]="card().language" [textContent]="card().text"></p>
      </app-shrink-to-fit>
    }
  `,
})
export class PairCardComponent {
  readonly card = input.required<Card>();

  private readonly pictures = inject(PrizePicturesService);

  protected readonly photo = computed(() => {
    const { photo } = this.card();
    const address = photo && this.pictures.address(`@${photo}`);
    return address && { address, description: this.pictures.description(`@${photo}`) || 'A photo' };
  });
}
