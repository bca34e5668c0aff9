import { Injectable, inject } from '@angular/core';
import { LocalStorageService } from '../../data/storage/local-storage.service';
import { recordGame } from '../record-game';
import { SAVED_GAMES, SavedGame, stateOf } from '../../data/saved-game';
import { SavedGamesService } from '../../data/saved-games.service';
import { CARS } from '../../../engine/game/car/cars';
import { Round, outcomeOf } from '../../../engine/game/car/round';
import { roundView } from '../../../engine/game/car/view';
import { CAR_ROUNDS } from '../../data/car-rounds';

/** Keeps each won match's one attempt, and pays for it once. */
@Injectable({ providedIn: 'root' })
export class AttemptsService {
  private readonly storage = inject(LocalStorageService);
  private readonly saves = inject(SavedGamesService);

  find(game: SavedGame): Round | undefined {
    return this.storage.read(CAR_ROUNDS).attempts.find(({ id }) => id === game.id)?.round;
  }

  /** Returns the round that stands, which is the stored one if another tab has finished it. */
  keep(game: SavedGame, round: Round): Round {
    const stored = this.find(game);
    if (stored && outcomeOf(stored)) return stored;
    const { outcome, cars } = roundView(round);
    // An attempt is needed for as long as its game is saved. That is slow to ask on every tick.
    const saved = stored ? null : this.storage.read(SAVED_GAMES).map(({ id }) => id);
    const isNeeded = (id: string): boolean => id !== game.id && (saved?.includes(id) ?? true);
    this.storage.update(CAR_ROUNDS, ({ clock, failures, attempts }) => ({
      clock,
      failures: outcome === 'won' ? 0 : failures + Number(outcome === 'lost'),
      attempts: [{ id: game.id, round }, ...attempts.filter(({ id }) => isNeeded(id))],
    }));
    if (outcome === 'won') this.award(game, CARS[cars[cars.length - 1]].cents);
    return round;
  }

  private award(game: SavedGame, cents: number): void {
    recordGame(this.storage, game, cents);
    const winner = stateOf(game).turn;
    // Another tab may have dealt these players' next game already.
    const latest = this.saves.find(game.link) ?? game;
    const tallies = latest.tallies.map((tally, seat) =>
      seat === winner ? { ...tally, winnings: tally.winnings + cents } : tally,
    );
    this.saves.save({ ...latest, tallies });
  }
}
