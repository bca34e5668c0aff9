import { inject } from '@angular/core';
import { automaticMove } from '../../engine/rounds/wall/computer/automatic-move';
import { Sight } from '../../engine/rounds/wall/referee';
import { Intent } from '../../engine/rounds/wall/state';
import { Seat } from '../../engine/seats';
import { SavedGame } from '../data/games/saved-game';
import { SettingsService } from '../data/settings.service';
import { Timeline } from '../shared/timeline';

/** Plays a game's computer seats, and runs a speed round's clock. Needs an injection context. */
export class ComputerSeat {
  private readonly readingTime = inject(SettingsService).readingTime;
  private readonly clock = new Timeline({});

  constructor(private readonly send: (seat: Seat, intent: Intent) => void) {}

  /** Makes the move that is due, if any. Its chance comes from the save, so a reload changes nothing. */
  cue({ id, link, gamesBefore }: SavedGame, sight: Sight): void {
    const seed = link.seed === undefined ? id : `${link.seed} ${gamesBefore}`;
    const move = automaticMove(sight, link.computers ?? [], seed, this.readingTime());
    if (move) this.clock.play([{ hold: move.pause }], () => this.send(move.seat, move.intent));
  }

  stop(): void {
    this.clock.stop();
  }
}
