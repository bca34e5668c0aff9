import { ChangeDetectionStrategy, Component, output } from '@angular/core';
import { DialogComponent } from '../shared/ui/dialog.component';

@Component({
  selector: 'app-give-up',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogComponent],
  template: `
    <app-dialog #dialog heading="End this game?" (closed)="closed.emit()">
      <p>The answer will be shown, and nobody wins.</p>
      <div class="buttons">
        <button type="button" class="button" (click)="dialog.close()">Keep playing</button>
        <button type="button" class="button primary" (click)="confirmed.emit(); dialog.close()">
          Yes, give up
        </button>
      </div>
    </app-dialog>
  `,
})
export class GiveUpComponent {
  readonly confirmed = output();
  readonly closed = output();
}
