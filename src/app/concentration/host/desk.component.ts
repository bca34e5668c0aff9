import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { keepScreenAwake } from '../../shared/screen';
import { STAGE_IN_VIEW } from '../../shared/stage-in-view';
import { isShortcut } from '../../shared/ui/grid-keys';
import { CardDialogComponent } from './card-dialog.component';
import { CardOfferComponent } from './card-offer.component';
import { DeskService } from './desk.service';
import { HostDialogComponent } from './host-dialog.component';
import { COMMANDS, commandFor } from './keys';
import { PeekDirective } from './peek.directive';

/** A host's controls, in the console of a hosted stage. Needs a `GameHost`. */
@Component({
  selector: 'app-host-desk',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CardDialogComponent, CardOfferComponent, HostDialogComponent, PeekDirective],
  providers: [DeskService],
  templateUrl: './desk.component.html',
  styleUrl: './desk.component.scss',
  host: {
    '[class.over]': 'desk.scene().outcome',
    '(document:keydown)': 'onKey($event)',
    '(document:keyup)': 'desk.peeking.set(false)',
    '(window:blur)': 'desk.peeking.set(false)',
  },
})
export class DeskComponent {
  protected readonly desk = inject(DeskService);
  private readonly inView = toSignal(inject(STAGE_IN_VIEW), { requireSync: true });

  protected readonly commands = COMMANDS;

  constructor() {
    // Between games too, while the room talks.
    keepScreenAwake(() => true);
  }

  protected onKey(event: KeyboardEvent): void {
    const command = isShortcut(event) && this.inView() && commandFor(event.key, this.desk.moment());
    if (!command) return;
    // The clock's key is a stepper, so each quick press counts.
    if (command !== 'clock') event.preventDefault();
    else if (event.repeat) return;
    this.desk.run(command);
  }
}
