import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { qrCodeOf } from '../full-address';
import { CopyTextComponent } from './copy-text.component';

/** Beyond this many characters, a phone's camera cannot make out the code on a screen. */
export const LONGEST_FOR_QR = 1200;

/** A link to copy, to hand to the system's share sheet, or to scan. */
@Component({
  selector: 'app-send-link',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CopyTextComponent],
  styles: `
    :host {
      display: contents;
    }

    // A line that ended at the link's “?” would look like the end of it.
    app-copy-text {
      word-break: break-all;
    }

    img {
      width: min(100%, 16rem);
      aspect-ratio: 1;
      margin: auto;
      border-radius: 0.4em;
    }
  `,
  template: `
    <app-copy-text label="The link" [text]="address()">
      @if (hasShareSheet) {
        <button type="button" class="button" (click)="openShareSheet()">Send…</button>
      }
    </app-copy-text>
    @if (qrCode(); as code) {
      <img alt="A QR code of the link" [src]="code" />
    }
  `,
})
export class SendLinkComponent {
  readonly address = input.required<string>();
  /** Goes with the link on the share sheet. */
  readonly message = input('');

  protected readonly hasShareSheet = 'share' in navigator;
  protected readonly qrCode = computed(() => {
    if (this.address().length > LONGEST_FOR_QR) return null;
    return qrCodeOf(this.address());
  });

  protected openShareSheet(): void {
    const text = this.message();
    // Closed or refused, the link is still there to copy.
    navigator.share({ url: this.address(), ...(text && { text }) }).catch(() => undefined);
  }
}
