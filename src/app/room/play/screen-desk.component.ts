import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { WallDirector } from '../../concentration/wall/wall-director';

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
      <p [textContent]="scene().progress"></p>
    }
  `,
})
export class ScreenDeskComponent {
  protected readonly scene = inject(WallDirector).scene;
}
