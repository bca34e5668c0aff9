import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { range } from '../../../../engine/numbers';
import { Room, sizeToFit } from '../../../../engine/packs/paper/text-size';
import { cardsOf } from '../../../../engine/packs/play/pack-pairs';
import { Card, Pair } from '../../../../engine/packs/play/pairs';
import { Sheet } from './sheet';

const PAIRS_TO_A_PAGE = 6;

/** In ems, as the styles lay a card out: the room for its text, and the largest type. */
const TEXT: Readonly<Record<Card['side'] | 'caption', readonly [Room, number]>> = {
  word: [{ width: 11.5, height: 10.5 }, 2.4],
  meaning: [{ width: 13, height: 12 }, 1.6],
  caption: [{ width: 13, height: 7 }, 0.95],
};

/** A card for each word and each meaning, to cut out. */
@Component({
  selector: 'app-card-sheet',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './card-sheet.component.scss',
  template: `
    @for (page of pages(); track $index) {
      <section>
        <h2>
          <bdi>{{ pack().name || 'Cards' }}</bdi>
          <small>Cut along the dashed lines · Page {{ $index + 1 }} of {{ $count }}</small>
        </h2>
        <ul>
          @for (cards of page; track $index) {
            <li>
              @for (card of cards; track card.side) {
                <div class="card" [attr.data-side]="card.side">
                  <div class="face">
                    @if (photo(card.photo); as picture) {
                      <img [src]="picture.address" [alt]="picture.description" />
                    }
                    @if (card.text) {
                      <p dir="auto" [lang]="card.language ?? 'en'" [style.--size]="card.size">
                        {{ card.text }}
                      </p>
                    }
                  </div>
                  <small dir="auto">{{ pack().name }}</small>
                </div>
              }
            </li>
          }
        </ul>
      </section>
    }
  `,
})
export class CardSheetComponent extends Sheet {
  readonly pairs = input.required<readonly Pair[]>();

  protected readonly pages = computed(() => {
    const cards = this.pairs().map((pair) => cardsOf(pair, this.pack()).map(sized));
    return range(Math.ceil(cards.length / PAIRS_TO_A_PAGE)).map((page) =>
      cards.slice(page * PAIRS_TO_A_PAGE, (page + 1) * PAIRS_TO_A_PAGE),
    );
  });
}

function sized(card: Card): Card & { size: number } {
  return { ...card, size: sizeToFit(card.text, ...TEXT[card.photo ? 'caption' : card.side]) };
}
