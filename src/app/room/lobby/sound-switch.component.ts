import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RoomSound } from '../room-sound';

/** Whether this device has the show's sound, and why it may have none. */
@Component({
  selector: 'app-sound-switch',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: 'p { display: var(--sound-note, block); }',
  template: `
    @if (sound.screenHasIt()) {
      <p class="quiet">The big screen has the sound. Too far away to hear it?</p>
    }
    <label class="tick">
      <input type="checkbox" [checked]="sound.on()" (change)="sound.on.set(!sound.on())" />
      Play the show’s sound here
    </label>
  `,
})
export class SoundSwitchComponent {
  protected readonly sound = inject(RoomSound);
}
