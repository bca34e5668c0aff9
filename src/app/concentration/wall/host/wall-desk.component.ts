import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { keepScreenAwake } from '../../../shared/screen';
import { CommandDirective, PeekDirective } from '../../host/desk-buttons';
import { HostDesk } from '../../host/host-desk';
import { HostDeskComponent } from '../../host/host-desk.component';
import { HostDialogComponent } from './host-dialog.component';
import { WallDesk } from './wall-desk';

/** A host's controls, in the console of a hosted wall. Needs a `GameHost`. */
@Component({
  selector: 'app-wall-desk',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CommandDirective, HostDeskComponent, HostDialogComponent, PeekDirective],
  providers: [WallDesk, { provide: HostDesk, useExisting: WallDesk }],
  templateUrl: './wall-desk.component.html',
  styleUrl: './wall-desk.component.scss',
  host: { '[class.over]': 'desk.scene().outcome' },
})
export class WallDeskComponent {
  protected readonly desk = inject(WallDesk);

  constructor() {
    // Between games too, while the room talks.
    keepScreenAwake(() => true);
  }
}
