import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { Prize } from '../../../engine/prize';
import { Seat } from '../../../engine/seats';
import { DialogComponent } from '../../shared/ui/dialog.component';

/** Asks which seat a forfeited prize goes to. */
@Component({
  selector: 'app-recipients',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogComponent],
  styles: `
    .button {
      gap: 0.5em;
      border-color: var(--seat);
      background: var(--seat);
      color: var(--ink);
      font-size: 1.25em;
      white-space: normal;
      overflow-wrap: anywhere;
    }
  `,
  template: `
    <app-dialog [heading]="'Who gets the ' + prize().name + '?'" (closed)="closed.emit()">
      @for (seat of seats(); track seat) {
        <button type="button" class="button" [attr.data-name-of]="seat" (click)="chosen.emit(seat)">
          <span class="seat-mark"></span>
          <span
            >Give to <bdi>{{ names()[seat] }}</bdi></span
          >
        </button>
      }
    </app-dialog>
  `,
})
export class RecipientsComponent {
  readonly prize = input.required<Prize>();
  readonly seats = input.required<readonly Seat[]>();
  readonly names = input.required<readonly string[]>();
  readonly chosen = output<Seat>();
  readonly closed = output();
}
