import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RebusImageComponent } from '../concentration/rebus/rebus-image.component';
import { LESSON_PUZZLE } from '../learn/lesson';

/** What a rebus is, at a glance. It is the guided game's, which no show deals. */
@Component({
  selector: 'app-rebus-example',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RebusImageComponent],
  template: `
    <app-rebus-image [rebus]="puzzle.rebus" alt="An eye, a can, the sea and the letter U" />
    <p>
      Say the pictures aloud:
      <span>EYE &ensp;CAN &ensp;SEA &ensp;U</span>&ngsp;<b>“{{ puzzle.answer }}”</b>
    </p>
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: var(--example-width, 7em) auto;
      align-items: center;
      justify-content: center;
      gap: 0.8em;
      text-align: start;
    }

    span,
    b {
      display: block;
      color: var(--accent);
    }

    b {
      font: 1.25em / 1.2 var(--display);
    }
  `,
})
export class RebusExampleComponent {
  protected readonly puzzle = LESSON_PUZZLE;
}
