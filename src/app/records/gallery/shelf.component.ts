import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import { range } from '../../../engine/numbers';
import { SolvedRebusComponent } from './solved-rebus.component';
import { Shelf } from '../summaries';

/** The places on a shelf until it is opened. Only a rebus in a place is fetched and drawn. */
const ONE_ROW = 4;

@Component({
  selector: 'app-gallery-shelf',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [SolvedRebusComponent],
  host: { '[class.opened]': 'opened()' },
  styleUrl: './shelf.component.scss',
  template: `
    @let category = shelf();
    <div class="label">
      <h3>{{ category.name }}</h3>
      <span class="quiet">{{ category.solved.length }} of {{ category.total }}</span>
      <button
        type="button"
        class="link"
        [attr.aria-label]="(opened() ? 'See less of ' : 'See all of ') + category.name"
        [attr.aria-expanded]="opened()"
        (click)="opened.set(!opened())"
      >
        {{ opened() ? 'See less' : 'See all' }}
      </button>
    </div>
    <div class="places">
      @for (id of hung(); track id) {
        <app-solved-rebus [puzzleId]="id" />
      }
      @for (wall of walls(); track wall) {
        <span class="wall"></span>
      }
    </div>
  `,
})
export class GalleryShelfComponent {
  readonly shelf = input.required<Shelf>();

  protected readonly opened = signal(false);
  private readonly places = computed(() =>
    Math.min(this.shelf().total, this.opened() ? Infinity : ONE_ROW),
  );
  protected readonly hung = computed(() => this.shelf().solved.slice(0, this.places()));
  protected readonly walls = computed(() => range(this.places() - this.hung().length));
}
