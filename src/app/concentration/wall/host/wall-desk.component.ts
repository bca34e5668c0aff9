import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { keepScreenAwake } from '../../../shared/screen';
import { STAGE_IN_VIEW } from '../../../shared/stage-in-view';
import { CardDialogComponent } from '../../host/card-dialog.component';
import { CardNumberComponent } from '../../host/card-number.component';
import { WallDesk } from './wall-desk';
import { HostDialogComponent } from './host-dialog.component';
import { COMMANDS, takeHostKey } from '../../host/keys';
import { PeekDirective } from '../../host/peek.directive';

/** A host's controls, in the console of a hosted stage. Needs a `GameHost`. */
@Component({
  selector: 'app-wall-desk',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CardDialogComponent, CardNumberComponent, HostDialogComponent, PeekDirective],
  providers: [WallDesk],
  templateUrl: './wall-desk.component.html',
  styleUrl: './wall-desk.component.scss',
  host: {
    '[class.over]': 'desk.scene().outcome',
    '(document:keydown)': 'onKey($event)',
  },
})
export class WallDeskComponent {
  protected readonly desk = inject(WallDesk);
  private readonly inView = toSignal(inject(STAGE_IN_VIEW), { requireSync: true });

  protected readonly commands = COMMANDS;

  constructor() {
    // Between games too, while the room talks.
    keepScreenAwake(() => true);
  }

  protected onKey(event: KeyboardEvent): void {
    if (this.inView()) takeHostKey(event, this.desk.moment(), (command) => this.desk.run(command));
  }
}
