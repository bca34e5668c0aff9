import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { cardsOf } from '../../../engine/packs/play/pack-pairs';
import { ReviewView } from '../../../engine/show/crowd/review-view';
import { reviewNews, reviewNote } from '../../../words/crowd-pairs';
import { HeraldComponent } from '../../concentration/ceremony/herald.component';
import { PairCardComponent } from '../../concentration/pairs/pair-card.component';

/** Goes over a wall's words and meanings, with how the whole room did on each. It names nobody. */
@Component({
  selector: 'app-review',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [HeraldComponent, PairCardComponent],
  styleUrl: './review.component.scss',
  template: `
    @let review = view();
    <div class="screen">
      <div class="layout">
        <section class="cabinet">
          <header>
            <h2>The pairs</h2>
            <p class="quiet">
              {{ isRanked() ? 'Most mixed up first' : '' }}
              {{ isRanked() && review.pages > 1 ? '·' : '' }}
              {{ review.pages > 1 ? review.page + ' of ' + review.pages : '' }}
            </p>
          </header>
          <ol [class.wordy]="isWordy()">
            @for (row of rows(); track row) {
              <li data-pair [class.confused]="row.mixedUp" [style.--order]="$index">
                <app-pair-card [card]="row.cards[0]" />
                <app-pair-card [card]="row.cards[1]" />
                <p>
                  <b>{{ row.note.headline }}</b>&ngsp;<span>{{ row.note.line }}</span>
                </p>
              </li>
            }
          </ol>
        </section>
      </div>
    </div>
    <app-herald [words]="news()" />
  `,
})
export class ReviewComponent {
  readonly view = input.required<ReviewView>();

  protected readonly rows = computed(() =>
    this.view().pairs.map((reviewed) => ({
      mixedUp: reviewed.mixedUp,
      cards: cardsOf(reviewed.pair, this.view()),
      note: reviewNote(reviewed),
    })),
  );
  protected readonly isRanked = computed(() => this.rows().some(({ mixedUp }) => mixedUp));
  /** The meanings are sentences, and take most of the width. */
  protected readonly isWordy = computed(() =>
    this.view().pairs.some(({ pair }) => pair.meaning.length > 2 * pair.word.length + 20),
  );
  protected readonly news = computed(() => reviewNews(this.view()));
}
