import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import { sum } from '../../../engine/numbers';
import { RebusImageComponent } from '../rebus/rebus-image.component';
import { LibraryService } from '../../data/library/library.service';
import { loading } from '../../shared/loading';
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
      <h2>
        <b>{{ total() }}</b> points
      </h2>
      @if (best() !== null) {
        <p>{{ beatBest() ? 'Your best round yet!' : 'Your best is ' + best() + '.' }}</p>
      }
    </header>
    <ol>
      @for (score of scores(); track $index) {
        <li>
          <div class="frame">
            @if (puzzles.value(); as puzzles) {
              <app-rebus-image alt="" [rebus]="puzzles[$index].rebus" />
            }
          </div>
          <span>{{ puzzles.value()?.[$index]?.answer }}</span>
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
  /** The puzzles' ids. */
  readonly played = input.required<readonly string[]>();
  readonly nextLabel = input.required<string>();
  readonly best = input.required<number | null>();
  readonly beatBest = input.required<boolean>();
  readonly again = output();

  private readonly library = inject(LibraryService);
  protected readonly total = computed(() => sum(this.scores()));
  protected readonly puzzles = loading(
    (ids) => Promise.all(ids.map((id) => this.library.puzzle(id))),
    this.played,
  );
}
