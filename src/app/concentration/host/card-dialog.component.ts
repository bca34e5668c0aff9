import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { AnswerCard } from '../../../engine/packs/answer-card';
import { CopyTextComponent } from '../../shared/ui/copy-text.component';
import { DialogComponent } from '../../shared/ui/dialog.component';
import { injectCardLink } from './card-link';

@Component({
  selector: 'app-card-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CopyTextComponent, DialogComponent],
  styles: `
    img {
      align-self: center;
      width: min(100%, 42dvh);
      aspect-ratio: 1;
      border-radius: var(--small-radius);
    }
  `,
  template: `
    <app-dialog heading="Answer card" (closed)="closed.emit()">
      @if (link(); as link) {
        @if (link.reachable) {
          <p>Scan this with the host’s phone to see the answer there.</p>
        } @else {
          <p class="error">
            A phone cannot reach this address: it works only on this device. Open the game at its
            network address, open the link in a window that the room cannot see, or use Peek.
          </p>
        }
        <img alt="A QR code of the answer card" [src]="link.qrCode" />
        <app-copy-text label="Link to the answer card" [text]="link.address" />
      } @else {
        <p>The puzzle has not arrived yet.</p>
      }
    </app-dialog>
  `,
})
export class CardDialogComponent {
  readonly cards = input.required<readonly AnswerCard[]>();
  readonly closed = output();

  protected readonly link = injectCardLink(this.cards);
}
