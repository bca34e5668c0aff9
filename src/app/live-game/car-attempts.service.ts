import { Injectable, inject } from '@angular/core';
import { Round, centsWon, failuresAfter } from '../../engine/rounds/car/car-round';
import { CAR_ROUNDS, attemptFor } from '../data/games/car-rounds';
import { SavedGame } from '../data/games/saved-game';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { BonusesService } from './bonuses.service';

/** Keeps each won match's one attempt at a car, and pays for it once. */
@Injectable({ providedIn: 'root' })
export class CarAttemptsService {
  private readonly storage = inject(LocalStorageService);
  private readonly bonuses = inject(BonusesService);

  /** A signal read. */
  find(game: SavedGame): Round | undefined {
    return attemptFor(this.storage.read(CAR_ROUNDS), game.id);
  }

  save(game: SavedGame, round: Round): void {
    const keep = this.bonuses.keeping({ id: game.id, round });
    this.storage.update(CAR_ROUNDS, ({ clock, failures, attempts }) => ({
      clock,
      failures: failuresAfter(round, failures),
      attempts: keep(attempts),
    }));
    const cents = centsWon(round);
    if (cents) this.bonuses.pay(game, cents);
  }
}
