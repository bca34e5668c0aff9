import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { isUnseated } from '../../../engine/room/crowd/crowd-seating';
import { WallDirector } from '../../concentration/wall/wall-director';
import { RoomService } from '../connection/room.service';

/** Takes the place of the console's controls on the big screen. */
@Component({
  selector: 'app-screen-desk',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    p {
      display: grid;
      place-content: center;
      height: 2.75em;
      border-radius: var(--button-radius);
      background: #0000004d;
      color: var(--quiet);
    }
  `,
  template: `
    @if (!scene().outcome) {
      <p [textContent]="scene().progress + audience()"></p>
    }
  `,
})
export class ScreenDeskComponent {
  protected readonly scene = inject(WallDirector).scene;
  private readonly room = inject(RoomService);

  protected readonly audience = computed(() =>
    this.room.people().members.some(isUnseated) ? ' · Watching? Solve it on your phone' : '',
  );
}
