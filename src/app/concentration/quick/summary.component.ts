import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import { sum } from '../../../engine/numbers';
import { QuickView } from '../../../engine/rounds/quick/quick-round';
import { RebusImageComponent } from '../rebus/rebus-image.component';
import { ConfettiComponent } from '../../shared/ui/confetti.component';

/** A finished round: its score against the best, and what each rebus earned. */
@Component({
  selector: 'app-quick-summary',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ConfettiComponent, RebusImageComponent, RouterLink],
  host: { class: 'panel' },
  styleUrl: './summary.component.scss',
  template: `
    <header id="quick-score">
      @if (packName()) {
        <p class="quiet" dir="auto">{{ packName() }}</p>
      }
      <h2>
        <b>{{ total() }}</b> points
      </h2>
      @if (best() !== null) {
        <p>{{ beatBest() ? 'Your best round yet!' : 'Your best is ' + best() + '.' }}</p>
      }
    </header>
    <ol>
      @for (score of scores(); track $index) {
        @let puzzle = played()[$index];
        <li>
          <div class="frame">
            @if (puzzle) {
              <app-rebus-image alt="" [rebus]="puzzle.rebus" />
            }
          </div>
          <span dir="auto" [attr.lang]="puzzle?.language">{{ puzzle?.answer }}</span>
          <b [class.quiet]="!score">{{ score || 'Passed' }}</b>
        </li>
      }
    </ol>
    <div class="buttons">
      <a class="button" routerLink="/">Go home</a>
      <button
        type="button"
        class="button primary"
        data-main
        aria-describedby="quick-score"
        (click)="again.emit()"
      >
        {{ nextLabel() }}
      </button>
    </div>
    @if (beatBest()) {
      <app-confetti />
    }
  `,
})
export class QuickSummaryComponent {
  readonly scores = input.required<readonly number[]>();
  readonly played = input.required<QuickView['played']>();
  readonly nextLabel = input.required<string>();
  readonly packName = input.required<string>();
  readonly best = input.required<number | null>();
  readonly beatBest = input.required<boolean>();
  readonly again = output();

  protected readonly total = computed(() => sum(this.scores()));
}
