import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { RoomRequest } from '../../../engine/room/protocol';
import { roomRefusalWords } from '../../../words/rooms';
import { isolated } from '../../../words/wording';
import { ConfirmComponent } from '../../shared/ui/confirm.component';
import { DialogComponent } from '../../shared/ui/dialog.component';
import { RoomConnection } from '../connection/room-connection';
import { Offer } from '../notices';
import { Figure } from './figure.component';

/** What may be done with one person's or computer's place. */
@Component({
  selector: 'app-place-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ConfirmComponent, DialogComponent],
  styles: `
    :host {
      overflow-wrap: anywhere;
    }

    .button {
      white-space: normal;
    }

    form {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 0.5em;
      overflow-wrap: normal;
    }
  `,
  template: `
    <app-dialog [heading]="heading()" (closed)="closed.emit()">
      <label [hidden]="!figure().needsName">
        Your name, to play from here
        <input #name class="field" dir="auto" autocomplete="nickname" maxlength="200" />
      </label>
      @let member = figure().renames;
      @if (member !== undefined) {
        <form (submit)="$event.preventDefault(); send({ type: 'rename', member, name: box.value })">
          <input
            #box
            class="field"
            aria-label="New name"
            placeholder="New name"
            dir="auto"
            autocomplete="off"
            maxlength="200"
          />
          <button class="button">Rename</button>
        </form>
      }
      @for (offer of figure().offers; track offer.label) {
        <button type="button" class="button" (click)="accept(offer, name.value)">
          {{ offer.label }}
        </button>
      }
      <p class="error" role="alert">{{ error() }}</p>
    </app-dialog>
    @if (removal(); as request) {
      @let leaving = request.member === connection.welcome()?.you;
      <app-confirm
        [heading]="leaving ? 'Leave the room?' : 'Remove ' + heading() + '?'"
        [no]="leaving ? 'Stay' : 'Let them stay'"
        [yes]="leaving ? 'Yes, leave' : 'Yes, remove'"
        (confirmed)="send(request)"
        (closed)="removal.set(null)"
      >
        {{
          leaving
            ? 'You give up your place. You can join again unless the room is locked.'
            : 'Their name comes off the seats, the scores and the records. You can undo it. To keep them from joining under another name, lock the room.'
        }}
      </app-confirm>
    }
  `,
})
export class PlaceDialogComponent {
  readonly figure = input.required<Figure>();
  readonly closed = output();

  protected readonly connection = inject(RoomConnection);
  private readonly dialog = viewChild.required(DialogComponent);

  protected readonly heading = computed(() => isolated(this.figure().name));
  protected readonly error = signal('');
  protected readonly removal = signal<Extract<RoomRequest, { type: 'remove' }> | null>(null);

  protected accept({ request }: Offer, name: string): void {
    if (request.type === 'remove') return this.removal.set(request);
    const toSeat =
      request.type === 'place' && request.place !== 'host' && request.place !== 'watcher';
    if (!toSeat || !this.figure().needsName) return void this.send(request);
    // A name comes with a free seat.
    void this.send({ type: 'name', name }, ...(request.place === 'new-seat' ? [] : [request]));
  }

  protected async send(...requests: RoomRequest[]): Promise<void> {
    const dialog = this.dialog();
    for (const request of requests) {
      const answer = await this.connection.ask(request);
      if ('refused' in answer && answer.cause !== 'stale')
        return this.error.set(roomRefusalWords(answer));
    }
    dialog.close();
  }
}
