import { ChangeDetectionStrategy, Component } from '@angular/core';
import { WallDeskComponent } from '../concentration/wall/host/wall-desk.component';
import { LocalHostDirective } from '../live-game/local-host.directive';
import { PlayComponent } from './play.component';

/** The game that a `#/play` link names, with a host's desk. */
@Component({
  selector: 'app-hosted-play',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [LocalHostDirective, PlayComponent],
  styles: ':host { --undo-room: 4.6rem; }',
  template: '<app-play appLocalHost [desk]="desk" />',
})
export class HostedPlayComponent {
  protected readonly desk = WallDeskComponent;
}
