import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RebusImageComponent } from '../../concentration/rebus/rebus-image.component';
import { LibraryService } from '../../data/library/library.service';
import { loading } from '../../shared/loading';

/** A library puzzle in a frame, with its answer beneath. */
@Component({
  selector: 'app-solved-rebus',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RebusImageComponent],
  styles: `
    .frame {
      display: grid;
      overflow: hidden;
      aspect-ratio: 10 / 9;
      border-radius: 0.3em;
      background: var(--rebus-paper);
      box-shadow:
        0 0 0 0.12rem var(--accent),
        0 0 0.8rem var(--glow);
    }

    figcaption {
      min-height: 2.2em;
      margin-top: 0.45em;
      font-size: 0.9em;
      line-height: 1.1;
      text-align: center;
      overflow-wrap: anywhere;
    }
  `,
  template: `
    <figure>
      <div class="frame">
        @if (puzzle.value(); as solved) {
          <app-rebus-image alt="" [rebus]="solved.rebus" />
        }
      </div>
      <figcaption>
        {{ puzzle.value()?.answer ?? puzzle.error()?.message }}
      </figcaption>
    </figure>
  `,
})
export class SolvedRebusComponent {
  readonly puzzleId = input.required<string>();

  private readonly library = inject(LibraryService);
  protected readonly puzzle = loading((id) => this.library.puzzle(id), this.puzzleId);
}
