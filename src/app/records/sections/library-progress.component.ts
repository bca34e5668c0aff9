import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  resource,
} from '@angular/core';
import { LoggedGame } from '../../data/games/game-log';
import { LibraryService } from '../../data/library/library.service';
import { SEEN_PUZZLES } from '../../data/puzzle-choice';
import { injectStore } from '../../data/storage/local-storage.service';
import { Progress, libraryProgress } from '../summaries';

@Component({
  selector: 'app-library-progress',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'panel' },
  styles: `
    @use 'section';

    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr));
      gap: 0.65rem 2.5rem;
    }

    li {
      display: grid;
      gap: 0.2rem;
    }

    li:first-child {
      grid-column: 1 / -1;
      margin-bottom: 0.4rem;
      font-size: 1.15em;

      .bar {
        height: 1rem;
      }
    }
  `,
  template: `
    <div class="heading">
      <h2>The library</h2>
      <p class="key" aria-hidden="true">
        <span><i class="lit"></i>Solved</span><span><i class="dim"></i>Seen</span>
      </p>
    </div>
    @if (catalogue.error()) {
      <p role="alert" class="error">
        The list of puzzles could not be fetched. Check your connection.
      </p>
      <div class="buttons">
        <button type="button" class="button" (click)="catalogue.reload()">Try again</button>
      </div>
    } @else {
      <ul>
        @for (row of rows(); track row.name) {
          <li>
            <p class="heading">
              {{ row.name }}
              <small class="quiet"
                >{{ row.solved }} solved, {{ row.seen }} seen of {{ row.total }}</small
              >
            </p>
            <div class="bar">
              <span class="lit" [style.width.%]="(100 * row.solved) / row.total"></span>
              <span
                class="dim"
                [style.width.%]="(100 * (row.seen - row.solved)) / row.total"
              ></span>
            </div>
          </li>
        }
      </ul>
    }
  `,
})
export class LibraryProgressComponent {
  readonly log = input.required<readonly LoggedGame[]>();

  private readonly library = inject(LibraryService);
  private readonly seen = injectStore(SEEN_PUZZLES).value;
  protected readonly catalogue = resource({ loader: () => this.library.catalogue() });
  protected readonly rows = computed((): Progress[] => {
    if (!this.catalogue.hasValue()) return [];
    const { overall, categories } = libraryProgress(
      this.catalogue.value(),
      this.seen(),
      this.log(),
    );
    return [overall, ...categories];
  });
}
