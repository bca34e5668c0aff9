import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { Offer } from '../notices';

/** A person or a computer, as the list of people shows them. */
export interface Figure {
  readonly key: string;
  readonly name: string;
  readonly note: string;
  readonly offers: readonly Offer[];
  /** The member, if this device may rename them. */
  readonly renames?: number;
  /** The opener gives a name only to play. */
  readonly needsName?: boolean;
}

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
