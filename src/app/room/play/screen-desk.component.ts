import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { OPENER } from '../../../engine/room/seating';
import { WallDirector } from '../../concentration/wall/wall-director';
import { RoomService } from '../connection/room.service';

/** Takes the place of the console's controls on a device that has no seat. */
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
      <p [textContent]="words()"></p>
    }
  `,
})
export class ScreenDeskComponent {
  protected readonly scene = inject(WallDirector).scene;
  private readonly me = inject(RoomService).me;

  /** A latecomer would wonder why the wall takes no taps. */
  protected readonly words = computed(
    () => (this.me()?.id === OPENER ? '' : 'You are watching · ') + this.scene().progress,
  );
}
