import { Directive, computed, effect, inject, untracked } from '@angular/core';
import { defer, filter, startWith, switchMap, timer } from 'rxjs';
import { WallDirector } from '../../concentration/wall/wall-director';
import { SettingsService } from '../../data/settings.service';
import { CUES } from '../../shared/sound/cues';
import { RoomService } from '../connection/room.service';
import { RoomSound } from '../room-sound';

/** Milliseconds on, off and on. */
const TWO_TAPS = [90, 70, 90];

/** Makes the stage one player's own: it takes their seat's colour, and calls them to their turn. */
@Directive({
  selector: '[appController]',
  host: { '[attr.data-name-of]': 'room.seat()', '[class.my-turn]': 'myTurn()' },
})
export class ControllerDirective {
  protected readonly room = inject(RoomService);
  private readonly director = inject(WallDirector);

  protected readonly myTurn = computed(() => {
    const { turn, ownSeats, outcome, speed } = this.director.scene();
    const inControl = !outcome && (!speed || speed.wall === 'stopped');
    return inControl && turn === this.room.seat() && ownSeats.includes(turn);
  });

  constructor() {
    const sound = inject(RoomSound);
    effect(() => {
      if (!this.myTurn()) return;
      // Before a gesture the browser would refuse, and say so in the console.
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(TWO_TAPS);
      untracked(() => sound.playHere(CUES.token));
    });
    this.followHeldMisses();
  }

  /** The host's own desk holds them on the host's device. */
  private followHeldMisses(): void {
    const { room, director } = this;
    const readingTime = inject(SettingsService).readingTime;
    const goesOn = defer(() => timer(readingTime())).pipe(
      switchMap(() => room.updates.pipe(startWith(room.latest()))),
      filter((update) => update?.pause !== 'miss'),
    );
    effect(() => {
      if (!room.isHost()) director.hostGoesOn = room.hasHost() ? goesOn : undefined;
    });
  }
}
