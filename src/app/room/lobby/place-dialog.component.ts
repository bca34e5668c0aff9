import {
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { DialogComponent } from '../../shared/ui/dialog.component';
import { RoomConnection } from '../line/room-connection';
import { Offer } from '../notices';
import { Figure } from './figure.component';

/** What may be done with one person's or computer's place. */
@Component({
  selector: 'app-place-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogComponent],
  styles: `
    :host {
      overflow-wrap: anywhere;
    }

    .button {
      white-space: normal;
    }
  `,
  template: `
    <app-dialog [heading]="figure().name" (closed)="closed.emit()">
      <label [hidden]="!figure().needsName">
        Your name, to play from here
        <input #name class="field" dir="auto" autocomplete="nickname" maxlength="200" />
      </label>
      @for (offer of figure().offers; track offer.label) {
        <button type="button" class="button" (click)="accept(offer, name.value)">
          {{ offer.label }}
        </button>
      }
      <p class="error" role="alert">{{ error() }}</p>
    </app-dialog>
  `,
})
export class PlaceDialogComponent {
  readonly figure = input.required<Figure>();
  readonly closed = output();

  private readonly connection = inject(RoomConnection);
  private readonly dialog = viewChild.required(DialogComponent);

  protected readonly error = signal('');

  protected async accept({ request }: Offer, name: string): Promise<void> {
    const toSeat = request.type === 'place' && !['host', 'watcher'].includes(`${request.place}`);
    const naming = toSeat && this.figure().needsName ? [{ type: 'name', name } as const] : [];
    for (const step of [...naming, request]) {
      const answer = await this.connection.ask(step);
      if ('refused' in answer) return this.error.set(answer.refused);
    }
    this.dialog().close();
  }
}
