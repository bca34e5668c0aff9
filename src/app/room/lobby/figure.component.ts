import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { Figure } from './figures';

/** A name, which is a button if anything may be done with it. */
@Component({
  selector: 'app-figure',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './figure.component.scss',
  host: { '[class.long]': 'figure().name.length > 12' },
  template: `
    @let one = figure();
    @if (one.offers.length || one.renames !== undefined) {
      <button type="button" aria-haspopup="dialog" (click)="chosen.emit()">
        <bdi>{{ one.name }}</bdi>&ngsp;<small>{{ one.note }}</small>
      </button>
    } @else {
      <p>
        <bdi>{{ one.name }}</bdi>&ngsp;<small>{{ one.note }}</small>
      </p>
    }
  `,
})
export class FigureComponent {
  readonly figure = input.required<Figure>();
  readonly chosen = output();
}
