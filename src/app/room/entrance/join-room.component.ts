import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { CODE_LENGTH, TICKET_LENGTH, tidyCode } from '../../../engine/room/protocol';
import { roomRefusalWords } from '../../../words/rooms';
import { KeptTextDirective } from '../../data/typing';
import { linkQuerySignal } from '../../shared/links';
import { RoomConnection } from '../connection/room-connection';
import { EntranceComponent } from './entrance.component';
import { returnToRoom } from './returning';

/** Asks for a name, and for the code unless the link has a right one. */
@Component({
  selector: 'app-join-room',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [EntranceComponent, KeptTextDirective, RouterLink],
  styleUrl: './join-room.component.scss',
  template: `
    <app-entrance [heading]="heading()" [error]="error()">
      @if (returning()) {
        <p role="status">Returning to your place…</p>
      } @else {
        <form (submit)="join(typedCode.value, name.value)" (input)="error.set('')">
          <label [hidden]="!asksCode()">
            Room code
            <input
              #typedCode
              appKeptAs="room code"
              class="field code"
              autocomplete="off"
              autocapitalize="characters"
              spellcheck="false"
              maxlength="40"
              [value]="code()"
            />
          </label>
          <label>
            Your name
            <input
              #name
              appKeptAs="name in a room"
              class="field"
              dir="auto"
              autocomplete="nickname"
              enterkeyhint="go"
              maxlength="200"
              [value]="last?.name ?? ''"
            />
          </label>
          <button class="button primary">Join</button>
        </form>
      }
      <nav aria-label="Other rooms" [hidden]="code() || !last">
        <a class="button" routerLink="/join" [queryParams]="{ room: last?.code }"
          >Back to your room</a
        >
      </nav>
    </app-entrance>
  `,
})
export class JoinRoomComponent {
  readonly code = input.required<string>();

  private readonly connection = inject(RoomConnection);
  private readonly query = linkQuerySignal();
  private readonly refusal = returnToRoom(this.code, 'guest');

  protected readonly last = this.connection.lastPlace('guest');
  protected readonly returning = computed(() => this.last?.code === this.code() && !this.refusal());
  protected readonly asksCode = computed(() => !this.code() || this.refusal()?.cause === 'no-room');
  /** A code that the address does not show is one that the room has hidden. */
  protected readonly heading = computed(() =>
    this.asksCode() || !this.query().has('room') ? 'Come and play' : `Room ${this.code()}`,
  );
  /** To have no place yet is no fault. */
  protected readonly error = linkedSignal(() =>
    this.refusal()?.cause === 'no-place' ? '' : roomRefusalWords(this.refusal()),
  );

  protected async join(code: string, name: string): Promise<void> {
    if (tidyCode(code).length !== CODE_LENGTH) {
      return this.error.set(`A room’s code is the ${CODE_LENGTH} letters on its screen.`);
    }
    const ticket = this.query().get('ticket')?.slice(0, TICKET_LENGTH);
    this.error.set(roomRefusalWords(await this.connection.enter(code, 'guest', name, ticket)));
  }
}
