import { ChangeDetectionStrategy, Component } from '@angular/core';
import { EXAMPLE_PUZZLE } from './example-puzzle';
import { RebusImageComponent } from './rebus-image.component';

/** What a rebus is, at a glance. */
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
  protected readonly puzzle = EXAMPLE_PUZZLE;
}
