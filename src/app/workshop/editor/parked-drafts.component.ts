import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Sketch } from '../../data/draft';
import { DraftService } from './draft.service';

/** The unsaved puzzles that made way for the one being edited. */
@Component({
  selector: 'app-parked-drafts',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: contents;
    }

    p {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      column-gap: 0.5em;
      overflow-wrap: anywhere;
    }
  `,
  template: `
    @for (sketch of draft.current().parked; track $index) {
      @let name = sketch.answer || sketch.rebus;
      <p>
        <span class="quiet"
          >Your unsaved “<bdi>{{ name }}</bdi
          >” is kept.</span
        >
        <button
          type="button"
          class="link"
          [attr.aria-label]="'Go back to ' + name"
          (click)="draft.open(sketch)"
        >
          Go back
        </button>
        <button
          type="button"
          class="link"
          [attr.aria-label]="'Discard ' + name"
          (click)="discard(sketch, $event)"
        >
          Discard
        </button>
      </p>
    }
  `,
})
export class ParkedDraftsComponent {
  protected readonly draft = inject(DraftService);

  /** The second click of a double click would fall on the next draft. */
  protected discard(sketch: Sketch, click: MouseEvent): void {
    if (click.detail < 2) this.draft.discard(sketch);
  }
}
