import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { CODE_LENGTH } from '../../../engine/room/protocol';
import { OPENER } from '../../../engine/room/seating';
import { injectFullAddress, isReachable, qrCodeOf } from '../../shared/full-address';
import { CopyTextComponent } from '../../shared/ui/copy-text.component';
import { DialogComponent } from '../../shared/ui/dialog.component';
import { RoomService } from '../connection/room.service';
import { RoomConnection } from '../connection/room-connection';

/** The room's code, its QR code and its link, and the switches that lock the room and hide them. */
@Component({
  selector: 'app-room-invitation',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CopyTextComponent, DialogComponent],
  styleUrl: './invitation.component.scss',
  template: `
    @let hidden = room.people().codeHidden;
    <p class="cabinet" role="img" [attr.aria-label]="spelling()">
      @for (letter of letters(); track $index + letter) {
        <span [style.--row]="$index">{{ letter }}</span>
      }
    </p>
    <div class="way-in">
      @if (room.people().locked) {
        <p class="closed"><b>This room is locked.</b> Nobody new can join.</p>
      } @else if (hidden) {
        <p class="closed"><b>The code is hidden.</b> Anyone who has it can still join.</p>
      } @else if (reachable()) {
        <img alt="QR code of the link to this room" [src]="qrCode()" />
        <p>
          Scan it, or type the code at <a [href]="link()">{{ site() }}</a>
        </p>
        <button type="button" class="button" (click)="copy()">
          <span role="status">{{ copying() }}</span>
        </button>
      } @else {
        @if (isOpener()) {
          <p class="unreachable">
            <b>Phones cannot reach this room.</b>
            The server listens on this computer only. Stop it, and run
            <code>npm start -- --host 0.0.0.0</code> or <code>concentration --host 0.0.0.0</code>.
            The room will still be here.
          </p>
        }
        <p>Other tabs on this computer can <a target="_blank" [href]="link()">use its link</a>.</p>
      }
    </div>
    @if (room.runsRoom()) {
      <div class="switches">
        @let locked = room.people().locked;
        <button type="button" class="button" (click)="room.ask({ type: 'lock', locked: !locked })">
          {{ locked ? 'Unlock the room' : 'Lock the room' }}
        </button>
        <button
          type="button"
          class="button"
          (click)="room.ask({ type: 'hide-code', hidden: !hidden })"
        >
          {{ hidden ? 'Show the code' : 'Hide the code' }}
        </button>
      </div>
    }
    @if (copyingByHand() && !hidden) {
      <app-dialog heading="The link to this room" (closed)="copyingByHand.set(false)">
        <app-copy-text label="The link" [text]="link()" />
      </app-dialog>
    }
  `,
})
export class RoomInvitationComponent {
  private readonly welcome = inject(RoomConnection).welcome;
  private readonly fullAddress = injectFullAddress();

  protected readonly room = inject(RoomService);
  protected readonly isOpener = computed(() => this.room.me()?.id === OPENER);
  protected readonly copyingByHand = signal(false);
  protected readonly copying = signal('Copy the link');
  protected readonly letters = computed(() => [
    ...(this.room.shownCode() ?? '?'.repeat(CODE_LENGTH)),
  ]);
  protected readonly spelling = computed(() =>
    this.room.shownCode() ? `Room code ${this.letters().join(' ')}` : 'Hidden room code',
  );

  /** A page at `localhost` gives the address that the server has on its network. */
  protected readonly link = computed(() => {
    const { code, ticket, addresses } = this.welcome() ?? {};
    const here = this.fullAddress('/join', { room: code, ticket });
    return addresses?.length ? new URL(new URL(here).hash, addresses[0]).href : here;
  });
  protected readonly reachable = computed(() => isReachable(this.link()));
  protected readonly qrCode = computed(() => qrCodeOf(this.link()));
  protected readonly site = computed(() => this.link().replace(/^https?:\/\/|\?.*/g, ''));

  /** Over plain HTTP a browser has no clipboard to give. */
  protected async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.link());
      this.copying.set('Copied');
    } catch {
      this.copyingByHand.set(true);
    }
  }
}
