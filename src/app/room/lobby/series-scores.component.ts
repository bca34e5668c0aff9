import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { byRank } from '../../../engine/show/standings';
import { ordinal } from '../../../words/ceremony';
import { scoreWords } from '../../../words/ending';
import { RoomService } from '../connection/room.service';

/** The scores of Take turns so far, or the places that the last series ended with. */
@Component({
  selector: 'app-series-scores',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './series-scores.component.scss',
  host: { role: 'region', '[attr.aria-label]': 'heading()' },
  template: `
    <h2>{{ heading() }}</h2>
    <ol>
      @for (one of standings(); track $index) {
        <li [attr.data-name-of]="one.seat" [attr.data-place]="one.place">
          @if (one.place) {
            <b>{{ ordinal(one.place) }}</b>&ngsp;
          }
          <bdi>{{ one.name }}</bdi>&ngsp;<span>{{ scoreWords(one) }}</span>
        </li>
      }
    </ol>
  `,
})
export class SeriesScoresComponent {
  private readonly room = inject(RoomService);

  protected readonly ordinal = ordinal;
  protected readonly scoreWords = scoreWords;
  protected readonly standings = computed(() =>
    [...this.room.standings()].sort(
      (one, other) => Number(other.place === 1) - Number(one.place === 1) || byRank(one, other),
    ),
  );
  protected readonly heading = computed(() => {
    if (this.standings().some(({ place }) => place)) return 'Final places';
    const resumes = this.room.lobby()?.resumes;
    return resumes && !resumes.freshScores ? 'So far' : 'Last time';
  });
}
