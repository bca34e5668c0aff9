import { Injectable, computed, effect, inject, linkedSignal } from '@angular/core';
import { OPENER } from '../../engine/room/seating';
import { Mood, Sting } from '../shared/sound/music/arrangements';
import { SoundService } from '../shared/sound/sound.service';
import { Speech } from '../shared/sound/speech';
import { Cue } from '../shared/sound/cues';
import { RoomService } from './connection/room.service';

/** The show's sound in a room. Phones round a shared screen leave it to that screen. */
@Injectable()
export class RoomSound implements Pick<SoundService, 'play' | 'sting' | 'say' | 'askFor'> {
  private readonly sound = inject(SoundService, { skipSelf: true });
  private readonly room = inject(RoomService);

  private readonly screen = computed(() => {
    const opener = this.room.people().members.find(({ id }) => id === OPENER);
    return opener?.place === 'watcher' && opener !== this.room.me() ? opener : null;
  });
  /** Even while it is away, or every phone would strike up when the TV reloads. */
  private readonly besideScreen = computed(() => !!this.screen());

  readonly screenHasIt = computed(() => !!this.screen()?.present);

  /** Someone far from the screen may turn it on. */
  readonly on = linkedSignal(() => !this.besideScreen());

  constructor() {
    effect((onCleanup) => {
      this.sound.guest = this.room.me()?.id !== OPENER;
      onCleanup(() => (this.sound.guest = false));
    });
  }

  /** For what is meant for this device's player alone. */
  playHere(cue: Cue): void {
    this.sound.play(cue);
  }

  play(cue: Cue): void {
    if (this.on()) this.sound.play(cue);
  }

  sting(name: Sting): boolean {
    return this.on() && this.sound.sting(name);
  }

  say(speech: Speech): void {
    if (this.on() || !speech) this.sound.say(speech);
  }

  askFor(caller: unknown, mood?: Mood | null): void {
    this.sound.askFor(caller, mood && !this.on() ? null : mood);
  }
}
