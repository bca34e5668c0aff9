import { Injectable, inject } from '@angular/core';
import { CARS, Round, roundView } from '../../engine/game/car-round';
import { CAR_ROUNDS, attemptFor } from '../data/games/car-rounds';
import { logGame } from '../data/games/game-log';
import { SavedGame, stateOf } from '../data/games/saved-game';
import { SavedGamesService } from '../data/games/saved-games.service';
import { LocalStorageService } from '../data/storage/local-storage.service';

/** Keeps each won match's one attempt at a car, and pays for it once. */
@Injectable({ providedIn: 'root' })
export class CarAttemptsService {
  private readonly storage = inject(LocalStorageService);
  private readonly saves = inject(SavedGamesService);

  /** A signal read. */
  find(game: SavedGame): Round | undefined {
    return attemptFor(this.storage.read(CAR_ROUNDS), game.id);
  }

  save(game: SavedGame, round: Round): void {
    const { outcome, cars } = roundView(round);
    // An attempt is needed for as long as its game is saved.
    const others = this.saves.all().flatMap(({ id }) => (id === game.id ? [] : id));
    this.storage.update(CAR_ROUNDS, ({ clock, failures, attempts }) => ({
      clock,
      failures: outcome === 'won' ? 0 : failures + Number(outcome === 'lost'),
      attempts: [{ id: game.id, round }, ...attempts.filter(({ id }) => others.includes(id))],
    }));
    if (outcome === 'won') this.award(game, CARS[cars[cars.length - 1]].cents);
  }

  private award(game: SavedGame, cents: number): void {
    logGame(this.storage, game, cents);
    const winner = stateOf(game).turn;
    // Another tab may have dealt these players' next game already.
    const latest = this.saves.find(game.link) ?? game;
    const tallies = latest.tallies.map((tally, seat) =>
      seat === winner ? { ...tally, winnings: tally.winnings + cents } : tally,
    );
    this.saves.save({ ...latest, tallies });
  }
}
