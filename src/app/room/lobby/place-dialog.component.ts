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
import { RoomService } from '../connection/room.service';
import { Offer } from '../notices';
import { Figure } from './figures';

/** What may be done with one person's or computer's place. */
@Component({
  selector: 'app-place-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ConfirmComponent, DialogComponent],
  styles: `
    @use '../../../styles/teams';

    @include teams.colours;

    :host {
      overflow-wrap: anywhere;
    }

    .button {
      white-space: normal;
    }

    .offers {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 0.6em;

      > :not([data-team]) {
        grid-column: span 2;
      }
    }

    [data-team] {
      gap: 0.4em;
      padding-inline: 0.5em;
      color: var(--team);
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
      <div class="offers">
        @for (offer of figure().offers; track offer.label) {
          @let team = offer.request.type === 'team' ? offer.request.team : null;
          <button
            type="button"
            class="button"
            [attr.data-team]="team"
            (click)="accept(offer, name.value)"
          >
            @if (team !== null) {
              <span class="team-mark"></span>
            }
            {{ offer.label }}
          </button>
        } @empty {
          @if (member === undefined) {
            <p>Only they can change their own place.</p>
          }
        }
      </div>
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
            : 'Their name comes off the screen, the scores and the records. You can undo it. To keep them from joining under another name, lock the room.'
        }}
      </app-confirm>
    }
  `,
})
export class PlaceDialogComponent {
  readonly figure = input.required<Figure>();
  readonly closed = output();

  protected readonly connection = inject(RoomConnection);
  private readonly room = inject(RoomService);
  private readonly dialog = viewChild.required(DialogComponent);

  protected readonly heading = computed(() => isolated(this.figure().name));
  protected readonly error = signal('');
  protected readonly removal = signal<Extract<RoomRequest, { type: 'remove' }> | null>(null);

  protected accept({ request }: Offer, name: string): void {
    if (request.type === 'remove') return this.removal.set(request);
    const place = request.type === 'place' ? request.place : null;
    if (typeof place === 'number') this.room.keepWay();
    const toPlay = typeof place === 'number' || place === 'new-seat' || request.type === 'watch';
    if (!toPlay || !this.figure().needsName) return void this.send(request);
    // A name comes with a free seat.
    void this.send({ type: 'name', name }, ...(place === 'new-seat' ? [] : [request]));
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
