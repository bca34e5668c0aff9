import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { range } from '../../../engine/numbers';
import { Card, wordFirst } from '../../../engine/packs/play/pairs';
import { PrizePicturesService } from '../../data/library/prize-pictures.service';

/** Lists a wall's matches, each word beside its meaning. */
@Component({
  selector: 'app-recap',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './recap.component.scss',
  host: {
    role: 'group',
    tabindex: '0',
    'aria-label': 'Pairs matched on this wall',
    '[style.--pairs]': 'pairs().length',
  },
  template: `
    <dl>
      @for (pair of pairs(); track $index) {
        <dt dir="auto" [attr.lang]="pair.word.language">{{ pair.word.text }}</dt>
        <dd dir="auto" [attr.lang]="pair.meaning.language">
          @if (pair.meaning.photo; as photo) {
            <img
              [attr.src]="pictures.address('@' + photo)"
              [alt]="pictures.description('@' + photo) || 'A photo'"
            />
          }
          {{ pair.meaning.text }}
        </dd>
      }
    </dl>
  `,
})
export class RecapComponent {
  /** Two by two, in the order called. */
  readonly cards = input.required<readonly Card[]>();

  protected readonly pictures = inject(PrizePicturesService);
  protected readonly pairs = computed(() =>
    range(this.cards().length / 2).map((index) => {
      const [word, meaning] = wordFirst(this.cards().slice(2 * index));
      return { word, meaning };
    }),
  );
}
