import { Injectable, inject } from '@angular/core';
import { logGame } from '../data/games/game-log';
import { SavedGame, stateOf } from '../data/games/saved-game';
import { SavedGamesService } from '../data/games/saved-games.service';
import { LocalStorageService } from '../data/storage/local-storage.service';

/** What the bonus rounds have in common: whose attempts are kept, and how a winner is paid. */
@Injectable({ providedIn: 'root' })
export class BonusesService {
  private readonly storage = inject(LocalStorageService);
  private readonly saves = inject(SavedGamesService);

  /** The change that stores an attempt. Any other is needed for as long as its game is saved. */
  keeping<T extends { readonly id: string }>(attempt: T): (attempts: readonly T[]) => T[] {
    const others = this.saves.all().flatMap(({ id }) => (id === attempt.id ? [] : id));
    return (attempts) => [attempt, ...attempts.filter(({ id }) => others.includes(id))];
  }

  /** Adds to the match winner's record and running total. The game keeps its `bonusPlayed`. */
  pay(game: SavedGame, carCents: number, cash = 0): void {
    logGame(this.storage, game, carCents, cash);
    const winner = stateOf(game).turn;
    // Another tab may have dealt these players' next game already.
    const latest = this.saves.find(game.link) ?? game;
    // Or it may have started them afresh, and a new series has earned nothing.
    if (latest.id !== game.id && latest.gamesBefore <= game.gamesBefore) return;
    const tallies = latest.tallies.map((tally, seat) =>
      seat === winner ? { ...tally, winnings: tally.winnings + carCents + cash } : tally,
    );
    const played = latest.id === game.id && game.bonusPlayed;
    this.saves.save({ ...latest, tallies, ...(played && { bonusPlayed: true }) });
  }
}
