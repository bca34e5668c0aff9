import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { injectFullAddress, isReachable, qrCodeOf } from '../../shared/full-address';
import { RoomConnection } from '../line/room-connection';

/** The room's code, its QR code and its link. */
@Component({
  selector: 'app-room-invitation',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './invitation.component.scss',
  template: `
    <p class="cabinet" role="img" [attr.aria-label]="'Room code ' + letters().join(' ')">
      @for (letter of letters(); track $index) {
        <span [style.--row]="$index">{{ letter }}</span>
      }
    </p>
    @if (reachable()) {
      <img alt="QR code of the link to this room" [src]="qrCode()" />
      <p>
        Scan it, or type the code at <a [href]="link()">{{ site() }}</a>
      </p>
      <button type="button" class="button" (click)="copy()">
        <span role="status">{{ copying() }}</span>
      </button>
    } @else {
      <p class="unreachable">
        <b>Phones cannot reach this room.</b> The server listens on this computer only. Stop it, and
        run <code>npm start -- --host 0.0.0.0</code> or <code>concentration --host 0.0.0.0</code>.
        The room will still be here.
      </p>
      <p>Other tabs on this computer can <a target="_blank" [href]="link()">use its link</a>.</p>
    }
  `,
})
export class RoomInvitationComponent {
  private readonly welcome = inject(RoomConnection).welcome;
  private readonly fullAddress = injectFullAddress();

  protected readonly copying = signal('Copy the link');
  protected readonly letters = computed(() => [...(this.welcome()?.code ?? '')]);

  /** A page at `localhost` gives the address that the server has on its network. */
  protected readonly link = computed(() => {
    const { code, addresses } = this.welcome() ?? {};
    const here = this.fullAddress('/join', { room: code });
    return addresses?.length ? new URL(new URL(here).hash, addresses[0]).href : here;
  });
  protected readonly reachable = computed(() => isReachable(this.link()));
  protected readonly qrCode = computed(() => qrCodeOf(this.link()));
  protected readonly site = computed(() => this.link().replace(/^https?:\/\/|\?room=\w+$/g, ''));

  /** Over plain HTTP a browser has no clipboard to give. */
  protected async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.link());
      this.copying.set('Copied');
    } catch {
      prompt('Copy this link:', this.link());
    }
  }
}
