import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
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
          data-once
          [attr.aria-label]="'Discard ' + name"
          (click)="draft.discard(sketch)"
        >
          Discard
        </button>
      </p>
    }
  `,
})
export class ParkedDraftsComponent {
  protected readonly draft = inject(DraftService);
}
